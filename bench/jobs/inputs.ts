import { isReversible } from '../../src/coach/lines.ts';
import { type Game, type Move, openDeal, positionsAlong } from '../../src/rules/game.ts';
import { keyOf, type Position } from '../../src/rules/position.ts';
import { stockStops } from '../../src/rules/stock.ts';
import { FIRST_DEALS } from '../row.ts';

export type Library = typeof import('../../src/index.ts');

export interface Sample {
  readonly game: string;
  readonly deal: number;
  readonly moves: string[];
}

/** Milliseconds by job and then by input. Those for many deals are for each. */
export type Times = Record<string, Record<string, number>>;

export const MANY = 1000;
/** A job on many deals stops after this long. */
export const LONGEST_MS = 1000;
/** For each search. */
export const LIMIT_MS = 2000;
const SHORT = 50;
const LONG = 5000;

/** A deal that can be won, bare and with the first moves of its win, and with that win drawn out by moves that lead nowhere. */
export function samplesOf({ solve }: Library, game: Game): Record<string, Sample> {
  for (let deal: number = FIRST_DEALS[0]; ; deal++) {
    const opening = openDeal(game, deal, game.ruleSets[0].id);
    const solution = solve(opening, { maxPositions: 200_000 });
    if (solution.verdict !== 'winnable') continue;
    const win = solution.moves.slice(0, -10).map(game.parseMove);
    const detours = positionsAlong(game, opening, win).map((at) => detourAt(game, at));
    const rounds = Math.ceil(LONG / detours.flat().length);
    if (rounds === Infinity) continue;
    let spare = LONG - win.length;
    const long = win.flatMap((move, at) => {
      const detour = detours[at] as Move[];
      const times = Math.min(rounds, Math.floor(spare / (detour.length || Infinity)));
      spare -= times * detour.length;
      return [...Array.from({ length: times }, () => detour).flat(), move];
    });
    const sample = (moves: Move[]): Sample => ({
      game: game.id,
      deal,
      moves: moves.map(game.makeMove),
    });
    return { one: sample([]), short: sample(win.slice(0, SHORT)), long: sample(long) };
  }
}

/** Moves that come back to the position, if any are plain to see. */
function detourAt(game: Game, position: Position): Move[] {
  const isBack = (at: Position): boolean => keyOf(at) === keyOf(position);
  for (const move of game.moves(position)) {
    const after = game.play(position, move).position;
    if (!isReversible(game, position, after)) continue;
    return [
      move,
      game.moves(after).find((back) => isBack(game.play(after, back).position)) as Move,
    ];
  }
  if (!position.piles.stock) return [];
  const round = [...stockStops(game, position)].slice(1).find((stop) => isBack(stop.position));
  return [...(round?.turns ?? [])];
}

/** Times a job on each sample, and then on the deals that follow the first. */
export async function timeOn(
  samples: Readonly<Record<string, Sample>>,
  job: (sample: Sample) => unknown,
): Promise<Record<string, number>> {
  const times: Record<string, number> = {};
  for (const [name, sample] of Object.entries(samples)) {
    const started = performance.now();
    await job(sample);
    times[name] = performance.now() - started;
  }
  const first = samples.one as Sample;
  const started = performance.now();
  let count = 0;
  while (count < MANY && performance.now() - started < LONGEST_MS)
    await job({ ...first, deal: first.deal + ++count });
  return { ...times, many: (performance.now() - started) / count };
}
