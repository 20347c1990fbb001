import { moveCount, positionOf } from '../../../session/session.ts';
import * as common from '../../../text/compiled/common.ts';
import * as words from '../../../text/compiled/hints.ts';
import { sentences } from '../../../text/say.ts';
import { adviceText } from '../../state/game-names.ts';
import type { HintState } from '../../state/hints.ts';
import type { Notice, NoticeAction } from '../../state/notices.ts';
import type { Services } from '../../state/services.ts';

const HINT_SOURCES = {
  winning: words.leadsToAWin,
  guess: words.undecidedGuess,
  fair: words.fairGuess,
};

export function hintContent(services: Services, hint: HintState): Notice | undefined {
  const { inPlay, hints } = services;
  const dismiss = (): void => hints.dismiss();
  if (hint.kind === 'thinking') return { text: words.thinking, dismiss, isPassing: true };
  if (hint.kind === 'won') return undefined;
  const way = hint.lastWinnable === undefined ? undefined : wayBack(services, hint.lastWinnable);
  if (hint.kind === 'lost') return { ...lostContent(services, way, hint.firstLost), dismiss };
  const known = way && words.winKnown(way);
  const back = way ? [way.action] : [];
  if (!('move' in hint)) {
    return { text: sentences(words.stuck, known), actions: back, dismiss };
  }
  const piles = Object.values(positionOf(inPlay.session).piles);
  const hasPeeked = hint.kind === 'winning' && piles.some(({ faceDown }) => faceDown > 0);
  return {
    text: adviceText(inPlay.session, hint),
    footnote: sentences(HINT_SOURCES[hint.kind], hasPeeked ? words.peeked : known),
    actions: [{ name: words.doIt, act: inPlay.offer([hint.move, ...hint.further]) }, ...back],
    dismiss,
  };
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
  { switcher, hints, playback }: Services,
  way: WayBack | undefined,
  firstLost: number | undefined,
): Notice {
  if (!way) {
    return {
      text: firstLost === 0 ? words.neverWinnable : words.unwinnable,
      actions: [
        { name: words.bestTry, act: () => hints.ask('fair') },
        { name: common.newGame, act: () => switcher.newGame(), isPrimary: true },
      ],
    };
  }
  return {
    text: words.noLongerWinnableGame,
    footnote: words.couldStillWin(way),
    actions: [{ name: common.review, act: () => playback.showReview() }, way.action],
  };
}
