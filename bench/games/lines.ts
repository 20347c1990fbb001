import { execFileSync } from 'node:child_process';
import { parseCard, SUITS } from '../../src/cards/card.ts';
import { solve } from '../../src/library/solve.ts';
import type { TableauDeal } from '../../src/rules/dealing.ts';
import { type Game, openDeal } from '../../src/rules/game.ts';
import { dealsFrom, FIRST_DEALS, type Measure, type Row, targetOf } from '../row.ts';
import { percentile, round, sum } from '../statistics.ts';

const SHORTEST_MS = 300;
/** How much longer a plain win may be than the shortest found, and that than Klondike-Solver's, in a tenth of its time. */
const ALLOWANCE = { plain: 1.1, shortest: 1.03, time: 0.1 };

interface Win {
  readonly deal: number;
  readonly moves: number;
  readonly ms: number;
}

const movesOf = (wins: readonly Win[]): number => sum(wins.map(({ moves }) => moves));
const msOf = (wins: readonly Win[]): number => sum(wins.map(({ ms }) => ms));

/** The wins that people see, beside the shortest that is found, on three ranges of deals. */
export const measureLines: Measure = (game, rules, count = 30) =>
  FIRST_DEALS.flatMap((first) => {
    const plain: Win[] = [];
    const shortest: Win[] = [];
    let proved = 0;
    for (const deal of dealsFrom(first, count)) {
      const position = openDeal(game, deal, rules);
      const usual = solve(position, { timeLimitMs: SHORTEST_MS });
      if (usual.verdict !== 'winnable') continue;
      // A hard deal may leave no time to shorten its win.
      const timeLimitMs = Math.max(SHORTEST_MS, 2 * usual.ms);
      const best = solve(position, { timeLimitMs, shortest: true });
      if (best.verdict !== 'winnable') continue;
      plain.push({ deal, moves: usual.moves.length, ms: usual.ms });
      shortest.push({ deal, moves: best.moves.length, ms: best.ms });
      if (best.isShortest) proved++;
    }
    if (plain.length === 0) return [];
    const isNear = movesOf(plain) <= ALLOWANCE.plain * movesOf(shortest);
    return {
      won: plain.length,
      'plain moves': round(movesOf(plain) / plain.length),
      'plain median ms': round(
        percentile(
          plain.map(({ ms }) => ms),
          50,
        ),
      ),
      'shortest moves': round(movesOf(shortest) / plain.length),
      proved,
      target: targetOf(isNear),
      ...(rules === 'draw-three' && besideKlondikeSolver(game, shortest, isNear)),
    };
  });

/** KLONDIKE_SOLVER names that program. Only the deals whose win it calls minimal count. */
function besideKlondikeSolver(game: Game, wins: readonly Win[], isNear: boolean): Row {
  const program = process.env.KLONDIKE_SOLVER;
  if (!program) return {};
  const peers = wins.flatMap(({ deal }): Win[] => {
    const flags = ['-draw', '3', '-states', '3000000', '-out', '2', '-moves', '-deck'];
    const started = performance.now();
    const output = execFileSync(program, [...flags, deckOf(game, deal)], { encoding: 'utf8' });
    const ms = performance.now() - started;
    if (!output.includes('Minimal')) return [];
    // `DR2` is two draws, and `F3` turns a card up, which is no move here.
    const steps = (output.trim().split('\n').at(-1) as string).trim().split(' ');
    const counts = steps.map((step) =>
      /^F\d/.test(step) ? 0 : Number(/^DR(\d+)/.exec(step)?.[1] ?? 1),
    );
    return [{ deal, moves: sum(counts), ms }];
  });
  const ours = wins.filter(({ deal }) => peers.some((peer) => peer.deal === deal));
  const [length, time] = [movesOf(ours) / movesOf(peers), msOf(ours) / msOf(peers)];
  return {
    'it proves': peers.length,
    'of its length': Number(length.toFixed(3)),
    'of its time': round(time),
    target: targetOf(isNear && length <= ALLOWANCE.shortest && time <= ALLOWANCE.time),
  };
}

/** The cards as they are dealt, row by row and then the stock, each as three digits. */
function deckOf(game: Game, deal: number): string {
  const { tableau, stock = [] } = game.deal(deal) as TableauDeal;
  const rows = tableau.flatMap((_, row) => tableau.flatMap((column) => column[row] ?? []));
  return [...rows, ...stock.toReversed()]
    .map(parseCard)
    .map(({ rank, suit }) => `${rank}`.padStart(2, '0') + (SUITS.indexOf(suit) + 1))
    .join('');
}
