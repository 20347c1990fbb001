// Weighs one move against the best line in sight, on the same guesses at the unseen cards. Neither
// chance is a verdict, so no reason here says that the game is lost.

import { type Card, DECK, parseCard } from '../../../cards/card.ts';
import { cardMovesIn } from '../../../coach/aim.ts';
import {
  type Cost,
  costOf,
  costWords,
  repeatOf,
  stillOpenInAnyOrder,
} from '../../../coach/cost.ts';
import type { Sight } from '../../../players/sight.ts';
import type { CardMove, Move } from '../../../rules/game.ts';
import { isColumn, isFoundation, RESERVE, WASTE } from '../../../rules/piles.ts';
import { cardsIn, type Location, locate, topOf } from '../../../rules/position.ts';
import type { Sliced } from '../../../search/sliced.ts';
import type { Message } from '../../../text/message.ts';
import { crossedIn, fairPlayer } from '../players/fair.ts';
import { untilReserveMoves } from '../players/last-resort.ts';
import { buildsOn, goesUp } from '../rules/moves.ts';
import { type CanfieldPosition, COLUMNS } from '../rules/position.ts';
import { game } from '../rules.ts';
import * as words from '../text/compiled/review.ts';
import { chanceFrom, GUESSES } from './chances.ts';
import { meanOf, type Trials, tryLine, unknownIn } from './trials.ts';

type CanfieldSight = Sight<CanfieldPosition>;

export interface Weighed {
  /** The chance with the better line, and with the move, before it shows any new card. */
  readonly best: number;
  readonly kept: number;
  readonly better: readonly Move[];
  /** What the move costs, if it does. */
  readonly reason: Message;
}

interface Tried {
  readonly line: readonly Move[];
  readonly trials: Trials;
  readonly chance: number;
}

const CLOSE_LOOK = 2 * GUESSES;
/** A move of a card teaches more than a look through the stock that is hardly better. */
const FOR_A_CARD = 0.03;

export function showsNewCard(before: CanfieldSight, after: CanfieldSight): boolean {
  return after.unseen.size < before.unseen.size;
}

/** `known` is a good line that has already been found, if any. */
export function* weigh(
  before: CanfieldSight,
  move: Move,
  after: CanfieldSight,
  seed: number,
  known: readonly Move[],
): Sliced<Weighed> {
  function* attempt(line: readonly Move[]): Sliced<Tried> {
    const trials = yield* tryLine(before, line, seed, CLOSE_LOOK);
    return { line, trials, chance: chanceFrom(before, trials) };
  }
  const sequel = showsNewCard(before, after) ? [] : yield* fairPlayer(seed)(after);
  let made = yield* attempt([move, ...sequel]);
  let best = yield* attempt(yield* fairPlayer(seed)(before));
  // The fair player avoids taking back what has just been played, but a person may.
  if (crossedIn(before).some(({ id }) => cardMovesIn(known).some(({ card }) => card === id))) {
    const tried = yield* attempt(known);
    if (tried.chance > best.chance) best = tried;
  }
  if (cardMovesIn(best.line).length === 0) {
    for (const other of cardMovesIn(game.moves(before.position))) {
      const tried = yield* attempt([other]);
      const margin = cardMovesIn(best.line).length === 0 ? FOR_A_CARD : 0;
      if (tried.chance > best.chance - margin) best = tried;
    }
  }

  const { position } = before;
  const better = best.line;
  // The move has lost nothing that the better line can still get after it.
  const isWorthTrying =
    made.chance < best.chance && cardMovesIn(better).length > 0 && !showsNewCard(before, after);
  const open = isWorthTrying && stillOpenInAnyOrder(game, position, move, better);
  if (open) {
    const tried = yield* attempt(untilReserveMoves(position, [move, ...open]));
    if (tried.chance > made.chance) made = tried;
  }
  const first = move.kind === 'card' ? better.findIndex(({ kind }) => kind === 'card') : 0;
  const isBest =
    better.length === 0 || (first >= 0 && repeatOf(game, position, move, better) === first);
  if (isBest) best = made;

  const onlyLooks = cardMovesIn(better).length === 0 && unknownIn(before).startsWith('stock');
  const hit = worstHit(best.trials, made.trials).filter(({ id }) => before.unseen.has(id));
  const reason = onlyLooks ? words.tooSoon : reasonFor(position, move, better, hit);
  return { best: best.chance, kept: made.chance, better, reason };
}

/** What the move does to the better line, or else to a card that is still to be played. */
function reasonFor(
  position: CanfieldPosition,
  move: Move,
  better: readonly Move[],
  unseen: readonly Card[],
): Message {
  const direct = costOf(game, position, move, better);
  const later = move.kind === 'card' ? laterCost(position, move, unseen) : undefined;
  const cost = direct?.kind === 'blocks' ? (later ?? direct) : (direct ?? later);
  if (cost) {
    const isLast = cost.kind === 'sendsUp' && isLastHolder(position, cost.holder, cost.card);
    const told = costWords(isLast ? { ...cost, kind: 'lastHolder' } : cost);
    return unseen.includes(cost.card) ? words.stillUnseen({ cost: told, card: cost.card }) : told;
  }
  const [card] = unseen;
  if (!card) return words.unclear;
  const from = move.kind === 'card' ? (locate(position, move.card) as Location) : undefined;
  const isSpared = !cardMovesIn(better).some((other) => other.card === from?.card.id);
  if (from?.pile === WASTE && isSpared) return words.spendsStockCard({ spent: from.card, card });
  return words.leavesLessRoom({ card });
}

/** The unseen cards, starting with the one that does worst after the move if it turns up next. */
function worstHit(best: Trials, made: Trials): Card[] {
  const losses = new Map<string, number[]>();
  for (const [at, id] of best.nextCards.entries()) {
    const loss = (best.results[at] as number) - (made.results[at] as number);
    if (id) losses.set(id, [...(losses.get(id) ?? []), loss]);
  }
  return [...losses].sort(([, a], [, b]) => meanOf(b) - meanOf(a)).map(([id]) => parseCard(id));
}

function laterCost(
  position: CanfieldPosition,
  move: CardMove,
  unseen: readonly Card[],
): Cost | undefined {
  const { card: moved, pile } = locate(position, move.card) as Location;
  const covered = isColumn(move.to) ? topOf(position, move.to) : undefined;
  if (covered && goesUp(position, covered)) return { kind: 'buries', card: covered };
  const couldHold = COLUMNS.some((to) => to === pile || !game.refusal(position, { ...move, to }));
  const holder = isFoundation(move.to) && couldHold ? moved : covered;
  const waiting = [
    ...cardsIn(position, RESERVE).slice(-1),
    ...unseen.slice(0, Math.ceil(unseen.length / 2)),
    ...COLUMNS.flatMap((column) => (column === pile ? [] : cardsIn(position, column).slice(0, 1))),
  ];
  const card = holder && waiting.find((each) => each !== moved && buildsOn(position, each, holder));
  return card && { kind: covered ? 'covers' : 'sendsUp', card, holder };
}

function isLastHolder(position: CanfieldPosition, holder: Card, card: Card): boolean {
  const isUp = ({ id }: Card): boolean => isFoundation(locate(position, id)?.pile);
  return DECK.every(
    (other) => other.id === holder.id || isUp(other) || !buildsOn(position, card, other),
  );
}
