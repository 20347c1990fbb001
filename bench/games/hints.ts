import { Coach, HINT_MS, type Hint } from '../../src/coach/coach.ts';
import type { History } from '../../src/coach/lines.ts';
import { listedDeals } from '../../src/games/catalogues.ts';
import { importCoaching } from '../../src/games/manifest.ts';
import { LEVELS } from '../../src/levels/catalogue.ts';
import { decide } from '../../src/library/solve.ts';
import { Random } from '../../src/players/random.ts';
import { type Game, type Move, openDeal } from '../../src/rules/game.ts';
import type { Position } from '../../src/rules/position.ts';
import { Deadline, runToEnd, type Sliced } from '../../src/search/sliced.ts';
import { FIRST_DEALS, type Measure, targetOf } from '../row.ts';
import { percentile, round } from '../statistics.ts';

const STRAY_ONE_IN = 10;
const MOST_STRAYS = 8;

function timed(work: Sliced<Hint>): { hint: Hint; ms: number } {
  const started = performance.now();
  return { hint: runToEnd(work), ms: performance.now() - started };
}

function make(game: Game, history: Position[], move: Move): History {
  history.push(game.play(history.at(-1) as Position, move).position);
  return history;
}

/** As many of each level or, without levels, the first that can be won. */
async function winnableDeals(game: Game, rules: string, count: number): Promise<number[]> {
  const lists = await Promise.all(LEVELS.map((level) => listedDeals(game, rules, level)));
  const levels = lists.filter(({ length }) => length > 0);
  const deals = levels.flatMap((list) => list.slice(-Math.ceil(count / levels.length)));
  for (let deal: number = FIRST_DEALS[0]; deals.length < count; deal++)
    if (decide(openDeal(game, deal, rules), { maxPositions: 10_000 }).verdict === 'winnable')
      deals.push(deal);
  return deals;
}

/** Only the hint that follows a move at random is timed, since one on a known line needs no search. */
export const measureHints: Measure = async (game, rules, count = 60) => {
  const times: number[] = [];
  let untold = 0;
  for (const deal of await winnableDeals(game, rules, count)) {
    const coach = new Coach(await importCoaching(game.id));
    const random = new Random(deal);
    const history = [openDeal(game, deal, rules)];
    let hint = runToEnd(coach.hint(history, new Deadline(HINT_MS)));
    for (let strays = 0; hint.kind === 'winning' && strays < MOST_STRAYS; ) {
      const isStray = random.below(STRAY_ONE_IN) === 0;
      const move = isStray ? random.pick(game.moves(history.at(-1) as Position)) : hint.move;
      const next = timed(coach.hint(make(game, history, move), new Deadline(HINT_MS)));
      hint = next.hint;
      if (!isStray) continue;
      strays++;
      times.push(next.ms);
      if (hint.kind === 'guess' || hint.kind === 'stuck') untold++;
    }
  }
  const slow = percentile(times, 95);
  const longest = percentile(times, 100);
  return [
    {
      hints: times.length,
      'could not tell': untold,
      'median ms': round(percentile(times, 50)),
      '95% ms': round(slow),
      'longest ms': round(longest),
      target: targetOf(slow <= (game.cards > 52 ? 500 : 100) && longest <= 2000),
    },
  ];
};
