import type { Level } from '../../src/coach/catalogue/levels.ts';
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
  const { game } = searchable;
  const levels = Object.entries(BANDS[`${game.id} ${rules}`] ?? {}).map(([level, band]) => ({
    level,
    band,
    deals: [] as number[],
  }));
  if (levels.length === 0) throw new RangeError(`${game.id} ${rules} has no bands`);
  const maxPositions = SHORTER_PROOFS[game.id] ?? PROOF_POSITIONS;
  for (let deal = FIRST_DEAL; levels.some(({ deals }) => deals.length < count); deal++) {
    const start = game.start(game.deal(deal), rules);
    const left = meanCardsLeft(searchable, start);
    const deals = levels.find(({ band }) => left >= band[0] && left <= band[1])?.deals;
    if (!deals || deals.length === count) continue;
    // This is the very line that the hints give, and it has been replayed through the plain rules.
    if (solve(start, { maxPositions }).verdict === 'winnable') deals.push(deal);
  }
  return Object.fromEntries(levels.map(({ level, deals }) => [level, deals]));
}

function meanCardsLeft({ modelFor }: Searchable, start: Position): number {
  const model = modelFor(start);
  const left = FORESIGHTS.flatMap((foresight) =>
    SEEDS.map((seed) => playCasually(model, start, foresight, seed)),
  );
  return left.reduce((sum, cards) => sum + cards) / left.length;
}
