// npm run bench -- review [chances|speed] [--count N] [--first DEAL] [--rules NAME]
// Whether the review's chances come true, and how long a review takes.

import { parseArgs } from 'node:util';
import { sampleOf } from '../scripts/sample-positions.ts';
import { CHANCE_OF, EVEN } from '../src/coach/chance.ts';
import { Coach } from '../src/coach/coach.ts';
import { prospectOf } from '../src/games/canfield/coach/chances.ts';
import { meanOf } from '../src/games/canfield/coach/trials.ts';
import { createAdviser } from '../src/games/canfield/coach.ts';
import { fairPlayer } from '../src/games/canfield/players/fair.ts';
import { hastyPlayer } from '../src/games/canfield/players/hasty.ts';
import type { CanfieldPosition } from '../src/games/canfield/rules/position.ts';
import { game } from '../src/games/canfield/rules.ts';
import { playOut } from '../src/players/player.ts';
import { knowsAll, type Sight } from '../src/players/sight.ts';
import { openDeal, positionsAlong } from '../src/rules/game.ts';
import { parseRules } from '../src/rules/rule-sets.ts';
import { runToEnd } from '../src/search/sliced.ts';
import { percentile, round } from './statistics.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    count: { type: 'string' },
    first: { type: 'string', default: '7000001' },
    rules: { type: 'string' },
  },
});
const rules = parseRules(game, values.rules).id;
const dealsFor = (usual: number): number[] =>
  Array.from({ length: Number(values.count ?? usual) }, (_, at) => Number(values.first) + at);

function chanceAt(sight: Sight<CanfieldPosition>): number {
  if (!knowsAll(sight)) return runToEnd(prospectOf(sight, 1)).chance;
  return CHANCE_OF[runToEnd(createAdviser().verdict(sight.position))] ?? EVEN;
}

function checkChances(): void {
  const cases = dealsFor(1000)
    .map((deal) => sampleOf(deal, rules))
    .map(({ sight, isWon }) => ({ chance: chanceAt(sight), isWon }))
    .sort((a, b) => a.chance - b.chance);
  const row = (some: typeof cases) => ({
    positions: some.length,
    'stated %': round(100 * meanOf(some.map(({ chance }) => chance))),
    'won %': round(100 * meanOf(some.map(({ isWon }) => Number(isWon)))),
  });
  const fifths = [0, 1, 2, 3, 4];
  const size = cases.length / fifths.length;
  console.log('By fifths of the positions. The target is within 7 points:');
  console.table(fifths.map((fifth) => row(cases.slice(fifth * size, (fifth + 1) * size))));
  console.log('By fifths of the scale:');
  console.table(
    fifths.map((fifth) =>
      row(cases.filter(({ chance }) => Math.min(4, Math.floor(5 * chance)) === fifth)),
    ),
  );
}

function timeReviews(): void {
  const rows = Object.entries({ hasty: hastyPlayer, fair: fairPlayer }).map(([name, playerFor]) => {
    const reviews = dealsFor(30).map((deal) => {
      const opening = openDeal(game, deal, rules);
      const { moves, position } = playOut(game, [opening], playerFor(deal));
      const started = performance.now();
      let firstMs: number | undefined;
      const played = { history: positionsAlong(game, opening, moves), moves };
      const { notes } = runToEnd(
        new Coach(createAdviser()).review(played, 1, () => {
          firstMs ??= performance.now() - started;
        }),
      );
      const mistakes = notes.filter(({ kind }) => kind === 'mistake').length;
      const isLost = !game.isWon(position);
      return { firstMs: firstMs ?? 0, ms: performance.now() - started, mistakes, isLost };
    });
    const lost = reviews.filter(({ isLost }) => isLost);
    const times = reviews.map(({ ms }) => ms);
    const row = {
      'first figure ms, most': round(Math.max(...reviews.map(({ firstMs }) => firstMs))),
      'whole ms, median': round(percentile(times, 50)),
      'whole ms, most': round(Math.max(...times)),
      'mistakes a game': round(meanOf(reviews.map(({ mistakes }) => mistakes))),
      lost: lost.length,
      'lost with a mistake': lost.filter(({ mistakes }) => mistakes > 0).length,
    };
    return [name, row];
  });
  console.log('Reviews of whole games. The targets are 1 s and 10 s:');
  console.table(Object.fromEntries(rows));
}

console.log(`${rules}, from deal ${values.first}`);
if (positionals[0] !== 'speed') checkChances();
if (positionals[0] !== 'chances') timeReviews();
