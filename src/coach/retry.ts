// Judges another try at a position where a review found something better.

import { knowsAll, Memory, type Sight } from '../players/sight.ts';
import { isSameMove, type Move, positionsAlong } from '../rules/game.ts';
import type { Position } from '../rules/position.ts';
import type { Sliced } from '../search/sliced.ts';
import * as words from '../text/compiled/costs.ts';
import type { Message } from '../text/message.ts';
import { goalsAlong } from './aim.ts';
import { spoiling } from './cause.ts';
import { briefWords } from './cause-words.ts';
import { isReached } from './goal.ts';
import {
  cardMovesIn,
  type History,
  isFreeTurn,
  isReversible,
  presentOf,
  workLeftIn,
} from './lines.ts';
import { namerAt } from './naming.ts';
import { repeatOf } from './retrace.ts';
import type { Helpers } from './reviewer.ts';
import { CLOSE } from './yardstick.ts';

/** Another try at the last position of a history. */
export interface Retry {
  readonly history: History;
  /** None where the game had stopped. */
  readonly mistake?: Move;
  readonly better: readonly Move[];
  readonly tried: readonly Move[];
}

/** A try is `open` while it has done no harm, and has yet to do what the better line does. It is `undecided` where the search cannot tell. */
export type Judgement =
  | { readonly kind: 'better' | 'open' | 'undecided' }
  | { readonly kind: 'no-better'; readonly reason: Message };

/** A try fails if it loses half as much as the mistake did, and at least this. */
const LEAST_HARM = 0.08;

export function* judge(helpers: Helpers, retry: Retry): Sliced<Judgement> {
  const { game } = helpers.coaching;
  const { history, mistake, better, tried } = retry;
  const start = presentOf(history);
  const along = positionsAlong(game, start, tried);
  const end = presentOf(along);
  if (tried.every((move, at) => isSameMove(move, better[at])))
    return { kind: tried.length < better.length ? 'open' : 'better' };
  const [aim] = goalsAlong(game, start, better);
  const memory = new Memory(history);
  const sights = along.map((position) => {
    memory.see(position);
    return memory.sight;
  });
  const repeat = mistake ? repeatOf(game, start, mistake, tried) : -1;
  // The better line may make that move too, in its place.
  const isDue = repeat > 0 && repeatOf(game, start, mistake as Move, better) > 0;
  if (repeat >= 0 && !isDue) return { kind: 'no-better', reason: words.sameMove };

  const last = tried.at(-1) as Move;
  const [before, after] = sights.slice(-2) as [Sight, Sight];
  // With endless passes a look costs nothing, and what other turning costs shows in the move after it.
  if (isFreeTurn(game, before.position, last))
    return { kind: cardMovesIn(better).length > 0 ? 'open' : 'better' };
  const showsNew = last.kind === 'card' && after.unseen.size < before.unseen.size;
  const isDone =
    showsNew ||
    (aim
      ? isReached(aim.goal, end) || (!mistake && workLeftIn(game, end) < workLeftIn(game, start))
      : cardMovesIn(tried).length >= cardMovesIn(better).length);
  if (!isDone && isReversible(game, before.position, after.position)) return { kind: 'open' };

  const harm = yield* harmIn(helpers, retry, sights, end);
  if (!harm) return { kind: isDone ? 'better' : 'open' };
  if (harm === 'undecided') return { kind: harm };
  const first = sights[0] as Sight;
  const cause =
    aim && tried.length === 1 && (yield* spoiling(game, { before: first, move: last, after }, aim));
  const reason = cause ? briefWords(cause, namerAt(helpers.coaching, start)) : words.lowersChance;
  return { kind: 'no-better', reason: harm === 'loses' ? words.loses : reason };
}

/** What a card that turned up on the way proved to be counts for nothing. */
function* harmIn(
  { oracle, adviser, yardstick }: Helpers,
  { history, mistake, better, tried }: Retry,
  sights: readonly Sight[],
  end: Position,
): Sliced<'loses' | 'lowers' | 'undecided' | undefined> {
  const first = sights[0] as Sight;
  if (knowsAll(first) && (yield* oracle.verdict(presentOf(history))) === 'winnable') {
    const verdict = yield* oracle.verdict(end);
    if (verdict !== 'winnable') return verdict === 'unknown' ? 'undecided' : 'loses';
  }
  if (!mistake) return undefined;
  const isWinnable = (yield* oracle.verdict(end, 'glance')) === 'winnable';
  if (isWinnable && (yield* adviser.wouldGive(first, presentOf(history), tried))) return undefined;
  const since = sights.findIndex(({ unseen }) => unseen.size === sights.at(-2)?.unseen.size);
  const sight = sights[since] as Sight;
  const best = (yield* yardstick.chance(first, better, CLOSE)) ?? 0;
  const kept = (yield* yardstick.chance(first, [mistake], CLOSE)) ?? 0;
  const had = since === 0 ? best : yield* yardstick.chance(sight, [], CLOSE);
  const has = yield* yardstick.chance(sight, tried.slice(since), CLOSE);
  if (had === undefined || has === undefined) return 'undecided';
  return had - has >= Math.max(LEAST_HARM, (best - kept) / 2) ? 'lowers' : undefined;
}
