// Why a move was worse than another line. A cause is data, and is made only once a search of the plain
// rules has proved it.

import type { Card } from '../cards/card.ts';
import { findCopy } from '../cards/copies.ts';
import type { Sight } from '../players/sight.ts';
import { type Game, type Move, positionAfter } from '../rules/game.ts';
import { locate, type Position } from '../rules/position.ts';
import { wasteTops } from '../rules/stock.ts';
import { hasUnknown } from '../rules/unknown.ts';
import type { Sliced } from '../search/sliced.ts';
import type { Aim } from './aim.ts';
import { emptyIn, type Goal, isReached } from './goal.ts';
import { type Harm, harmOf } from './harm.ts';
import { cardMovesIn, isShuffle } from './lines.ts';
import { findLine, reachOf, type Step } from './reach.ts';
import { isInTalon, repeatOf, retrace, type Use, usesIn } from './retrace.ts';

export interface Cause {
  /** docs/developers/hints.md says what each claims. */
  readonly kind: 'lost' | 'out-of-reach' | 'blocked' | 'gives-up' | 'room' | 'odds' | 'unclear';
  readonly cards: readonly Card[];
  /** The better line reaches it. After the move, no line of `within` card moves does with the seen cards. */
  readonly goal?: Goal;
  /** The better line ends with so many cells and columns empty. After the move, no line of `within` does that too. */
  readonly room?: number;
  /** Infinity if no line does. */
  readonly within?: number;
  readonly harm?: Harm;
  /** Of so many unseen cards, how many can be given a place: in so many `moves` after the better line, and in `within` after the move. */
  readonly odds?: Readonly<Record<'unseen' | 'better' | 'kept' | 'moves', number>>;
  /** Where the threes are the cause: the seen cards that turning brought up before the move, and after it. */
  readonly tops?: readonly [before: readonly Card[], after: readonly Card[]];
}

/** A move, with what the player knew on either side of it. */
export interface Decision {
  readonly before: Sight;
  readonly move: Move;
  readonly after: Sight;
}

export interface Better {
  readonly line: readonly Move[];
  readonly cause: Cause;
}

export const UNCLEAR: Cause = { kind: 'unclear', cards: [] };

const BEFORE = { moves: 5, positions: 8000, isPlan: true };
const AFTER = { moves: 30, positions: 16_000 };
/** For one claim about one line. Hints wait for it. */
export const FOR_A_CLAIM = 3000;

/** The shortest line to each goal in sight before the move, and the cause for those that the move puts further off. */
export function* routesAt(
  game: Game,
  decision: Decision,
): Sliced<{ readonly givenUp: Better[]; readonly kept: Aim[] }> {
  const { before, after } = decision;
  const had = yield* reachOf(game, before.position, { ...BEFORE, unseen: before.unseen });
  const left = yield* reachOf(game, after.position, { ...AFTER, unseen: after.unseen });
  const found = { givenUp: [] as Better[], kept: [] as Aim[] };
  for (const [key, route] of had.routes) {
    if (!isAnotherWay(game, decision, route.line) || isReached(route.goal, after.position))
      continue;
    const within = (left.routes.get(key)?.length ?? left.depth + 1) - 1;
    const cause = within < route.length ? undefined : givingUp(game, decision, route, within);
    // One move more is no reason, unless it can be said what is in the way.
    if (cause && (cause.harm || within > route.length || !left.routes.has(key)))
      found.givenUp.push({ line: route.line, cause });
    else found.kept.push(route);
  }
  return found;
}

/** Whether the line's first card move, or its only press, is not the move itself. */
export function isAnotherWay(
  game: Game,
  { before, move }: Decision,
  line: readonly Move[],
): boolean {
  const first = move.kind === 'card' ? line.findIndex(({ kind }) => kind === 'card') : 0;
  return line.length > 0 && repeatOf(game, before.position, move, line) !== Math.max(0, first);
}

/** Undefined unless the move is proved to put the aim out of reach of the seen cards. */
export function* spoiling(game: Game, decision: Decision, aim: Aim): Sliced<Cause | undefined> {
  const { before, after } = decision;
  const uses = usesIn(game, before.position, aim.line);
  if (isReached(aim.goal, retrace(game, after.position, uses).position)) return undefined;
  if (isReached(aim.goal, after.position)) return undefined;
  const limits = { moves: uses.length + 1, positions: FOR_A_CLAIM, unseen: after.unseen };
  const depth = yield* findLine(game, after.position, limits, ({ position }) =>
    isReached(aim.goal, position),
  );
  return typeof depth === 'number' && depth >= uses.length
    ? givingUp(game, decision, aim, depth)
    : undefined;
}

/** That the move uses up a cell or a column: after it, no line as short ends with as much room, and with the goal if there is one. */
export function* lessRoom(
  game: Game,
  { before, move, after }: Decision,
  { goal, line }: Partial<Aim> & Pick<Aim, 'line'>,
): Sliced<Cause | undefined> {
  const room = roomIn(positionAfter(game, before.position, line));
  const isAsGood = ({ position }: Pick<Step, 'position'>): boolean =>
    roomIn(position) >= room && (!goal || isReached(goal, position));
  if (move.kind === 'pile' || roomIn(after.position) >= roomIn(before.position) || isAsGood(after))
    return undefined;
  const moves = cardMovesIn(line).length;
  if (moves === 0) return undefined;
  const limits = { moves, positions: 2 * FOR_A_CLAIM, unseen: after.unseen };
  const within = yield* findLine(game, after.position, limits, isAsGood);
  if (typeof within !== 'number' || within < moves) return undefined;
  return { kind: 'room', cards: [findCopy(move.card) as Card], goal, room, within };
}

/** The same cause as `blocked`, if the real cards too let no line as short move the card that the better one ends with. */
export function* sharpened(
  game: Game,
  real: Position,
  move: Move,
  { line, cause }: Better,
): Sliced<Cause> {
  if (cause.kind !== 'gives-up' || hasUnknown(real)) return cause;
  const uses = usesIn(game, real, line);
  const { card } = uses.at(-1) as Use;
  const after = game.play(real, move).position;
  const pile = locate(after, card.id)?.pile;
  // A shuffle is no card move, so any number of them would have to be tried.
  const mayShuffle = game.moves(after).some(isShuffle);
  if (mayShuffle || (move.kind === 'card' && move.card === card.id)) return cause;
  const movesIt = (step: Step): boolean =>
    isInTalon(after, card)
      ? !isInTalon(step.position, card)
      : locate(step.position, card.id)?.pile !== pile;
  const depth = yield* findLine(
    game,
    after,
    { moves: uses.length, positions: AFTER.positions },
    movesIt,
  );
  if (typeof depth !== 'number' || depth < uses.length) return cause;
  return { ...cause, kind: 'blocked', cards: [...new Set([card, ...cause.cards])] };
}

function givingUp(game: Game, decision: Decision, { goal, line }: Aim, within: number): Cause {
  const { before, move, after } = decision;
  const harm = harmOf(game, before.position, move, line);
  const named = [
    harm?.card,
    harm && 'holder' in harm && harm.holder,
    'card' in goal && goal.card,
    'cover' in goal && goal.cover,
  ];
  const cards = [...new Set(named.filter((card) => typeof card === 'object'))];
  if (harm?.kind !== 'shifts' && harm?.kind !== 'passes')
    return { kind: 'gives-up', cards, goal, within, harm };
  const topsAt = ({ position, unseen }: Sight): Card[] =>
    [...new Set(wasteTops(game, position))].filter(({ id }) => !unseen.has(id));
  const tops = harm.kind === 'shifts' ? ([topsAt(before), topsAt(after)] as const) : undefined;
  return { kind: 'out-of-reach', cards, goal, within, harm, tops };
}

function roomIn(position: Position): number {
  return emptyIn(position, 'cell') + emptyIn(position, 'column');
}
