import { LEVELS, type Level } from '../../src/coach/catalogue/levels.ts';
import type { Position } from '../../src/games/position.ts';
import { playCasually } from '../../src/players/casual.ts';
import type { Searchable } from '../../src/solver/best-first/model.ts';
import { solve } from '../../src/solver/solve.ts';
import type { Graded } from './write.ts';

/** The fewest and the most cards that the panel may leave unplayed, on average. */
type Bands = Readonly<Partial<Record<Level, readonly [number, number]>>>;

const ALL = 104;
const BANDS: Readonly<Record<string, Bands>> = {
  'klondike draw-three': { easy: [0, 18], normal: [26, 38], hard: [44, ALL] },
  'klondike draw-one': { easy: [0, 7], normal: [16, 30], hard: [40, ALL] },
  'freecell standard': { easy: [0, 16], normal: [28, 38], hard: [46, ALL] },
  'yukon standard': { easy: [0, 13], normal: [25, 38], hard: [46, ALL] },
  'forty-thieves standard': { easy: [0, 48], normal: [56, 66], hard: [72, ALL] },
  // Its levels differ in their rules already, so these only leave out the odd deals.
  'crescent easy': { easy: [0, 2] },
  'crescent normal': { normal: [4, 12] },
  'crescent hard': { hard: [30, ALL] },
};

/** Clear of the benchmark's deals and of those that the searches were tuned on. */
const FIRST_DEAL = 10_001;
const FORESIGHTS = [1, 2, 3];
const SEEDS = [1, 2, 3, 4];
/** A tenth of what a hint may take, so that the first hint is quick. */
const PROOF_POSITIONS = 100_000;
/** Where most searches fail, it is quicker to give up sooner and try the next deal. */
const SHORTER_PROOFS: Readonly<Record<string, number>> = { 'forty-thieves': 30_000 };

/** The first `count` deals of each level. A smaller count gives the start of the same lists. */
export function gradeRelative(searchable: Searchable, rules: string, count: number): Graded {
  const bands = bandsOf(searchable, rules);
  const levels = LEVELS.filter((level) => bands[level]);
  const deals: Record<Level, number[]> = { easy: [], normal: [], hard: [] };
  for (let deal = FIRST_DEAL; ; deal++) {
    const wanted = levels.filter((level) => deals[level].length < count);
    if (wanted.length === 0)
      return Object.fromEntries(levels.map((level) => [level, deals[level]]));
    const level = gradeDeal(searchable, rules, deal, wanted);
    if (level) deals[level].push(deal);
  }
}

/** The deal's level, if that is among those wanted and the hints win it. */
export function gradeDeal(
  searchable: Searchable,
  rules: string,
  deal: number,
  wanted: readonly Level[],
): Level | undefined {
  const { game } = searchable;
  const start = game.start(game.deal(deal), rules);
  const left = meanCardsLeft(searchable, start);
  const level = wanted.find((each) => {
    const band = bandsOf(searchable, rules)[each];
    return band && left >= band[0] && left <= band[1];
  });
  if (!level) return undefined;
  // This is the very line that the hints give, and it has been replayed through the plain rules.
  const { verdict } = solve(start, { maxPositions: SHORTER_PROOFS[game.id] ?? PROOF_POSITIONS });
  return verdict === 'winnable' ? level : undefined;
}

function bandsOf({ game }: Searchable, rules: string): Bands {
  const bands = BANDS[`${game.id} ${rules}`];
  if (!bands) throw new RangeError(`${game.name} has no bands for its ${rules} rules`);
  return bands;
}

function meanCardsLeft({ modelFor }: Searchable, start: Position): number {
  const model = modelFor(start);
  const left = FORESIGHTS.flatMap((foresight) =>
    SEEDS.map((seed) => playCasually(model, start, foresight, seed)),
  );
  return left.reduce((sum, cards) => sum + cards) / left.length;
}
