// The guided game: what to say and to point at, worked out from the moves made so far.

import type { Hint } from '../../../coach/coach.ts';
import { DEFAULT_TABLE, GUIDED_GAME } from '../../../games/default-game.ts';
import {
  type CardMove,
  isSameMove,
  type Move,
  openDeal,
  positionsAlong,
} from '../../../rules/game.ts';
import { STOCK, WASTE } from '../../../rules/piles.ts';
import { keyOf, type Position, topOf } from '../../../rules/position.ts';
import { DRAW, REDEAL } from '../../../rules/stock.ts';
import { playedTurns, positionOf, type Session } from '../../../session/session.ts';
import * as words from '../../../text/compiled/guide.ts';
import type { Fixed, Message } from '../../../text/message.ts';
import { isGuidedDeal } from '../../state/new-games.ts';

interface LessonStep {
  readonly kind: 'step';
  /** From 1. A step may take several moves. */
  readonly number: number;
  readonly title: Fixed;
  readonly text: Message;
  readonly move: Move;
}

export type Lesson =
  | LessonStep
  /** The player has gone another way. They were last with the guide after `played` turns. */
  | { readonly kind: 'astray'; readonly played: number }
  /** The last step has just been taken, or the player has gone on to other moves or games. */
  | { readonly kind: 'hand-over' | 'over' };

/** After more turns than this on another way, the player has left the guide. */
const MOST_ASTRAY = 3;

const { game } = DEFAULT_TABLE;
const { deal, rules, script, lastStep } = GUIDED_GAME;
const TITLES = [...new Set([...script.map(([, title]) => title), lastStep.title])];
export const STEP_COUNT = TITLES.length;

const MOVES = script.map(([move]) => game.parseMove(move));
/** Positions are compared, not moves, so that undo and automatic moves need no care. */
const WAYPOINTS = positionsAlong(game, openDeal(game, deal, rules), MOVES).map(keyOf);

export function lessonAt(session: Session): Lesson {
  if (!isGuidedDeal(session)) return { kind: 'over' };
  const turns = playedTurns(session);
  const reached = [0, ...turns.map(({ position }) => WAYPOINTS.indexOf(keyOf(position)))];

  const scriptEnd = reached.indexOf(script.length);
  if (scriptEnd >= 0) {
    const redeal = turns.findIndex(
      ({ moves }, at) => at >= scriptEnd && moves.some((move) => isSameMove(move, REDEAL)),
    );
    if (redeal < 0) return passThroughStock(positionOf(session));
    return { kind: redeal === turns.length - 1 ? 'hand-over' : 'over' };
  }

  const index = reached.at(-1) as number;
  const scripted = script[index];
  if (scripted) return step(scripted[1], scripted[2], MOVES[index] as Move);
  const played = reached.findLastIndex((at) => at >= 0);
  return turns.length - played > MOST_ASTRAY ? { kind: 'over' } : { kind: 'astray', played };
}

/** A step as a hint. Every one keeps the win. */
export function hintAt(session: Session): Hint | undefined {
  const lesson = lessonAt(session);
  if (lesson.kind !== 'step') return undefined;
  const { move } = lesson;
  const reason =
    move.kind === 'card'
      ? words.nextStep
      : words.asGuideSays({ move: session.table.describe(move) });
  return { kind: 'winning', move, reason, further: [], plan: [move] };
}

/** The player is free to play whatever turns up. */
function passThroughStock(position: Position): LessonStep {
  const { title, rising, drawing, redealing } = lastStep;
  const move = game.parseMove(rising[0]) as CardMove;
  if (topOf(position, WASTE)?.id === move.card && !game.refusal(position, move))
    return step(title, rising[1], move);
  return topOf(position, STOCK) ? step(title, drawing, DRAW) : step(title, redealing, REDEAL);
}

function step(title: Fixed, text: Message, move: Move): LessonStep {
  return { kind: 'step', number: TITLES.indexOf(title) + 1, title, text, move };
}
