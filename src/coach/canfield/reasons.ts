// Why a move is worth making. Each reason states a fact that holds just after the move.
import type { Card } from '../../cards/card.ts';
import { cardSymbol, suitName } from '../../cards/names.ts';
import { isSpare } from '../../games/canfield/assists.ts';
import { canfield } from '../../games/canfield/game.ts';
import { buildsOn, goesUp, hasPlace } from '../../games/canfield/moves.ts';
import { play } from '../../games/canfield/play.ts';
import {
  type CanfieldPosition,
  COLUMNS,
  FOUNDATIONS,
  isWon,
} from '../../games/canfield/position.ts';
import { reachableCards } from '../../games/canfield/stock-cycle.ts';
import type { CardMove, Move } from '../../games/game.ts';
import { cardsIn, type Location, locate, topOf } from '../../games/position.ts';
import { reasonToTurn } from '../turning.ts';

/** Which cards a reason may recommend: the line's next, any at all, or any that is face up. */
export type Citing = 'planned' | 'any' | 'showing';

/** A card move, with what surrounds it. */
interface Occasion {
  readonly before: CanfieldPosition;
  readonly after: CanfieldPosition;
  readonly from: Location;
  readonly to: string;
  readonly isUp: boolean;
  /** The card that the moved one was lying on. */
  readonly uncovered: Card | undefined;
  /** The line's next card move. */
  readonly next: CardMove | undefined;
  readonly cites: (card: Card) => boolean;
  /** Of the cards that may be cited, those that drawing can reach afterwards. */
  readonly reachable: readonly Card[];
}

type Reason = (occasion: Occasion) => string | false | undefined;

/** The reason for the first move of a line. */
export function reasonFor(before: CanfieldPosition, line: readonly Move[], citing: Citing): string {
  const [move, ...rest] = line;
  if (move?.kind !== 'card') return reasonToTurn(canfield, before, line);
  const from = locate(before, move.card) as Location;
  const after = play(before, move).position;
  const next = rest.find((later) => later.kind === 'card');
  const cites = ({ id }: Card): boolean => citing !== 'planned' || id === next?.card;
  const reachable =
    citing === 'showing' ? cardsIn(after, 'waste').slice(-1) : reachableCards(after);
  const occasion = {
    before,
    after,
    from,
    to: move.to,
    isUp: FOUNDATIONS.includes(move.to),
    uncovered: cardsIn(before, from.pile)[from.index - 1],
    next,
    cites,
    reachable: reachable.filter(cites),
  };
  for (const reason of REASONS) {
    const text = reason(occasion);
    if (text) return text;
  }
  return plainReason(occasion);
}

const the = (card: Card): string => `the ${cardSymbol(card)}`;
const theReserves = (card: Card): string => `the reserve’s ${cardSymbol(card)}`;

/** Most telling first. */
const REASONS: readonly Reason[] = [
  ({ after }) => isWon(after) && 'Wins the game',

  ({ from }) =>
    from.pile === 'reserve' &&
    (from.index === 0
      ? 'Plays the last card of the reserve'
      : 'Turns up the next card of the reserve'),

  ({ before, from }) => {
    const waiting = topOf(before, 'reserve');
    const empties = COLUMNS.includes(from.pile) && from.index === 0;
    return empties && waiting && `Frees a column for ${theReserves(waiting)}`;
  },

  ({ before, after, cites }) => {
    const waiting = topOf(before, 'reserve');
    if (!waiting || !cites(waiting)) return false;
    if (goesUp(after, waiting) && !goesUp(before, waiting))
      return `Lets ${theReserves(waiting)} go up`;
    return (
      !hasPlace(before, waiting) &&
      hasPlace(after, waiting) &&
      `Makes a place for ${theReserves(waiting)}`
    );
  },

  ({ before, from, isUp }) =>
    isUp &&
    from.card.rank === before.baseRank &&
    `Starts the foundation of ${suitName(from.card.suit)}`,

  ({ after, from, uncovered, cites }) =>
    !FOUNDATIONS.includes(from.pile) &&
    uncovered &&
    cites(uncovered) &&
    goesUp(after, uncovered) &&
    `Uncovers ${the(uncovered)}, which can go up`,

  ({ after, from, isUp, cites, reachable }) => {
    const tops = COLUMNS.flatMap((pile) => topOf(after, pile) ?? []);
    const next = [...tops.filter(cites), ...reachable].find(
      (card) => card.suit === from.card.suit && goesUp(after, card),
    );
    return isUp && next && `Lets ${the(next)} follow it up`;
  },

  ({ before, from, isUp }) =>
    isUp && isSpare(before, from.card) && 'Sends up a card that the columns no longer need',

  // What the plan does next says best why the columns are being rearranged.
  ({ after, from, to, isUp, uncovered, next }) => {
    const card = next && cardOf(after, next);
    if (!next || !card || isUp || !COLUMNS.includes(next.to)) return false;
    if (next.to === to) return `Makes a place for ${the(card)}`;
    if (next.to !== from.pile) return false;
    return uncovered
      ? `Uncovers ${the(uncovered)} to hold ${the(card)}`
      : `Frees a column for ${the(card)}`;
  },

  ({ after, from, uncovered, cites }) =>
    from.pile === 'waste' &&
    uncovered &&
    cites(uncovered) &&
    hasPlace(after, uncovered) &&
    `Uncovers ${the(uncovered)}, which can be played next`,

  ({ before, after, from, reachable }) => {
    if (from.pile !== 'waste') return false;
    const known = new Set(reachableCards(before).map(({ id }) => id));
    const fresh = reachable.find((card) => !known.has(card.id) && hasPlace(after, card));
    return fresh && `Shifts the threes in the stock, so that ${the(fresh)} will come up`;
  },

  ({ after, to, isUp, cites, reachable }) => {
    const top = topOf(after, to) as Card;
    const heads = COLUMNS.flatMap((pile) => (pile === to ? [] : (cardsIn(after, pile)[0] ?? [])));
    const card = [...heads.filter(cites), ...reachable].find((other) =>
      buildsOn(after, other, top),
    );
    return !isUp && card && `Makes a place for ${the(card)}`;
  },
];

function plainReason({ before, after, from, to, isUp, uncovered }: Occasion): string {
  if (isUp) return `Adds to the foundation of ${suitName(from.card.suit)}`;
  if (from.pile === 'waste') {
    const isLast = reachableCards(after).length === 0;
    return isLast ? 'Empties the waste' : 'Changes which cards come up next time round';
  }
  if (FOUNDATIONS.includes(from.pile)) return 'Brings a card back down, to build on it';
  if (uncovered) return `Uncovers ${the(uncovered)}`;
  return topOf(before, to) ? 'Joins two columns and frees one' : 'Moves a column into the gap';
}

/** The card of a later move, wherever it lies now. */
function cardOf(position: CanfieldPosition, move: CardMove): Card | undefined {
  return Object.values(position.piles)
    .flatMap(({ cards }) => cards)
    .find(({ id }) => id === move.card);
}
