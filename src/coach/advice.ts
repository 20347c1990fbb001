// A move of a line, with its reason.

import type { Card } from '../cards/card.ts';
import { Memory, type Sight } from '../players/sight.ts';
import { type Move, type PileMove, positionAfter } from '../rules/game.ts';
import { STOCK, WASTE } from '../rules/piles.ts';
import { cardsIn, type Position, topOf } from '../rules/position.ts';
import { REDEAL } from '../rules/stock.ts';
import * as words from '../text/compiled/reasons.ts';
import type { Message } from '../text/message.ts';
import type { Coaching } from './coaching.ts';
import { untilShuffle } from './lines.ts';
import { namerAt } from './naming.ts';
import { fillerFor, reasonFor } from './reasons.ts';
import { type Use, usesIn } from './retrace.ts';

export interface Advice {
  readonly move: Move;
  readonly reason: Message;
  /** The reason says only what the move does, since nothing more telling was found. */
  readonly isFiller?: boolean;
  /** The further turns of the stock that the reason describes. */
  readonly further: readonly Move[];
  /** The move and what is to follow it, as far as that is settled. */
  readonly plan: readonly Move[];
}

type Seen = Pick<Sight, 'position' | 'unseen'>;

/** As far ahead as a player can be expected to see the point of a move: card moves, and all moves. */
const MOST_LATER = 8;
const MOST_MOVES = 60;

/** For the first move of a line that has one. */
export function adviceFrom(coaching: Coaching, seen: Seen, plan: readonly Move[]): Advice {
  const { game } = coaching;
  const { position: before, unseen } = seen;
  const move = plan[0] as Move;
  const line = [move, ...untilShuffle(plan.slice(1, MOST_MOVES))];
  if (move.kind === 'pile') return { move, plan, ...adviceToPress(coaching, before, move, line) };
  const [use, ...later] = usesIn(game, before, line).slice(0, 1 + MOST_LATER) as [Use, ...Use[]];
  const after = game.play(before, move).position;
  const context = { game, before, after, use, later, unseen, name: namerAt(coaching, before) };
  const reason = reasonFor(context);
  return {
    move,
    plan,
    further: [],
    ...(reason ? { reason } : { reason: fillerFor(context), isFiller: true }),
  };
}

/** For each move of a line. */
export function adviceAlong(coaching: Coaching, seen: Seen, line: readonly Move[]): Advice[] {
  let { position } = seen;
  const memory = new Memory([position], seen.unseen);
  return line.map((move, step) => {
    const advice = adviceFrom(coaching, { position, unseen: memory.unseen }, line.slice(step));
    position = coaching.game.play(position, move).position;
    memory.see(position);
    return advice;
  });
}

/** It names a card only if the line plays it. */
function adviceToPress(
  { game }: Coaching,
  before: Position,
  { pile }: PileMove,
  line: readonly Move[],
): Pick<Advice, 'reason' | 'further'> {
  const end = line.findIndex((move) => move.kind === 'card');
  const turns = (end < 0 ? line : line.slice(0, end)).filter((move) => move.kind === 'pile');
  const isPlayed = (card: Card | undefined): card is Card =>
    line.some((move) => move.kind === 'card' && move.card === card?.id);
  if (pile !== STOCK) {
    const bottoms = game.piles.flatMap((each) => cardsIn(before, each).slice(0, -1).slice(0, 1));
    const next = line[1];
    const card = bottoms.find(({ id }) => next?.kind === 'card' && next.card === id);
    return { reason: card ? words.shuffleFor({ card }) : words.shuffle, further: [] };
  }
  const card = topOf(positionAfter(game, before, turns), WASTE);
  if (!isPlayed(card))
    return { reason: topOf(before, STOCK) ? words.drawToSee : words.redeal, further: [] };
  const redeal = turns.findIndex(({ action }) => action === REDEAL.action);
  const reason =
    redeal < 0
      ? words.drawToReach({ draws: turns.length, card })
      : words.redealToReach({ before: redeal, after: turns.length - redeal - 1, card });
  return { reason, further: turns.slice(1) };
}
