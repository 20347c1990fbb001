import type { Advice } from '../../../coach/advice.ts';
import type { Aim } from '../../../coach/aim.ts';
import type { Explained } from '../../../coach/coach.ts';
import { isReached } from '../../../coach/goal.ts';
import { cardMovesIn, isShuffle } from '../../../coach/lines.ts';
import { positionsAlong } from '../../../rules/game.ts';
import { keyOf } from '../../../rules/position.ts';
import { moveCount, playedTurns, positionOf, type Session } from '../../../session/session.ts';
import * as common from '../../../text/compiled/common.ts';
import * as words from '../../../text/compiled/hints.ts';
import type { Message } from '../../../text/message.ts';
import { percent } from '../../../text/percent.ts';
import { sentence, sentences } from '../../../text/say.ts';
import type { HintState } from '../../state/hints.ts';
import { adviceText, cardNamed, moveWords } from '../../state/move-words.ts';
import { newGame } from '../../state/new-games.ts';
import { showReview } from '../../state/reviewing.ts';
import type { Services } from '../../state/services.ts';
import type { Notice, NoticeAction } from '../../table/notice.ts';

const HINT_SOURCES = {
  winning: words.leadsToAWin,
  guess: words.undecidedGuess,
  fair: words.fairGuess,
};

export function hintContent(services: Services, hint: HintState): Notice | undefined {
  const { inPlay, hints } = services;
  const dismiss = (): void => hints.dismiss();
  if (hint.kind === 'thinking') return { text: words.thinking, dismiss, isPassing: true };
  if (hint.kind === 'won' || hint.kind === 'unnamed') return undefined;
  const way = hint.lastWinnable === undefined ? undefined : wayBack(services, hint.lastWinnable);
  const searchOn = (name: string): NoticeAction[] =>
    hint.isCutShort ? [{ name, act: () => hints.ask('patient', false, 'move') }] : [];
  if (hint.kind === 'lost')
    return { ...lostContent(services, way, hint.firstLost, searchOn(words.findAWayBack)), dismiss };
  const known = hint.hasUnknown ? oddsText(hint.chance) : way && words.winKnown(way);
  const back = [...searchOn(words.lookLonger), ...(way ? [way.action] : [])];
  if (!('move' in hint)) {
    return { text: sentences(words.stuck, known), actions: back, dismiss };
  }
  const source = sentences(
    HINT_SOURCES[hint.kind],
    hint.restsOnHidden ? words.restsOnHidden : known,
  );
  const { aim, passedOver } = hint;
  if (hint.nudge) {
    return {
      text: aim && hint.nudge === 'aim' ? aimText(aim) : nudgeText(inPlay.session, hint),
      footnote: source,
      actions: [{ name: words.showTheMove, act: () => hints.ask() }],
      dismiss,
    };
  }
  const rival =
    passedOver &&
    words.passedOver({
      move: moveWords(inPlay.session, passedOver.move),
      why: passedOver.reason,
    });
  return {
    // The reason for a single move says what it is for.
    heading: aim && cardMovesIn(aim.line).length > 1 ? aimText(aim) : undefined,
    text: adviceText(inPlay.session, hint),
    footnote: sentences(source, rival),
    actions: [
      { name: words.doIt, act: inPlay.offer([hint.move, ...hint.further]) },
      ...back.map((action) => ({ ...action, isPrimary: false })),
    ],
    dismiss,
  };
}

function oddsText(chance: number | undefined): Message {
  return chance === undefined ? words.noVerdict : words.chance({ chance: percent(chance) });
}

function nudgeText(session: Session, { move, plan, reason }: Advice): Message {
  const next = cardMovesIn(plan)[0];
  const card = next && cardNamed(session, next.card);
  if (!card || isShuffle(move)) return sentence(reason);
  return move.kind === 'card' ? words.lookAt({ card }) : words.lookFor({ card });
}

interface WayBack {
  readonly moves: number;
  readonly action: NoticeAction;
}

function wayBack({ inPlay, hints }: Services, played: number): WayBack {
  const { session } = inPlay;
  const moves = moveCount(session) - moveCount({ ...session, played });
  const act = inPlay.hereOnly(() => {
    inPlay.rewind(played);
    void hints.ask('winning');
  });
  return { moves, action: { name: words.goBackThere, act, isPrimary: true } };
}

function lostContent(
  services: Services,
  way: WayBack | undefined,
  firstLost: number | undefined,
  searchOn: readonly NoticeAction[],
): Notice {
  const { inPlay, hints } = services;
  if (!way) {
    return {
      text: firstLost === 0 && !inPlay.session.setUp ? words.neverWinnable : words.unwinnable,
      actions: [
        ...searchOn,
        { name: words.bestTry, act: () => hints.ask('fair') },
        { name: common.newGame, act: () => newGame(services), isPrimary: true },
      ],
    };
  }
  return {
    text: words.noLongerWinnableGame,
    footnote: words.couldStillWin(way),
    actions: [{ name: common.review, act: () => showReview(services) }, way.action],
  };
}

/** Keeps a hint's aim in view while the player works towards it. */
export function aimContent({ inPlay, hints }: Services): Notice | undefined {
  const { session: from, answer } = hints.aimed.value ?? {};
  const { session } = inPlay;
  if (!from || !answer || !('aim' in answer) || !answer.aim) return undefined;
  const { aim } = answer;
  const isWorthKeeping = answer.nudge === 'aim' || cardMovesIn(aim.line).length > 1;
  if (!isWorthKeeping || !isUnderWay(aim, from, session)) return undefined;
  const along = positionsAlong(session.table.game, positionOf(from), aim.line).map(keyOf);
  const step = along.indexOf(keyOf(positionOf(session)));
  return {
    // Off the line, nobody has counted the moves.
    text: step < 0 ? words.aim({ goal: aim.text }) : aimText(aim, step),
    actions: [{ name: words.nextMove, act: () => hints.ask(undefined, true, 'move') }],
    dismiss: () => hints.dismiss(),
  };
}

function aimText({ line, text }: NonNullable<Explained['aim']>, step = 0): Message {
  return words.movesToAim({ moves: cardMovesIn(line.slice(step)).length, goal: text });
}

/** Whether the game has gone on from where the aim was set, and has not reached it. */
function isUnderWay({ goal }: Aim, from: Session, now: Session): boolean {
  const isLater =
    now.played >= from.played && positionOf({ ...now, played: from.played }) === positionOf(from);
  return (
    isLater &&
    !playedTurns(now)
      .slice(from.played)
      .some(({ position }) => isReached(goal, position))
  );
}
