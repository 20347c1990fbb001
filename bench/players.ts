// npm run bench -- players [--count N] [--first DEAL] [--rules NAME] [--player fair|hasty]
// Plays random deals through the plain rules. The players were tuned on deals far below these.

import { cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { fairPlayer } from '../src/games/canfield/players/fair.ts';
import { hastyPlayer } from '../src/games/canfield/players/hasty.ts';
import type { CanfieldPosition } from '../src/games/canfield/rules/position.ts';
import { game as canfield } from '../src/games/canfield/rules.ts';
import { type Player, playOut } from '../src/players/player.ts';
import { openDeal } from '../src/rules/game.ts';
import { parseRules } from '../src/rules/rule-sets.ts';
import { winnableInterval } from '../src/stats/winnable-interval.ts';
import { percentile, round } from './statistics.ts';

/** Each deal meets another of the hasty styles. */
const PLAYERS: Readonly<Record<string, (deal: number) => Player<CanfieldPosition>>> = {
  fair: () => fairPlayer(1),
  hasty: hastyPlayer,
};

function measure(
  rules: string,
  deals: readonly number[],
  playerFor: (deal: number) => Player<CanfieldPosition>,
) {
  const answerMs: number[] = [];
  const cpuBefore = process.cpuUsage();
  let won = 0;
  let cardsUp = 0;
  for (const deal of deals) {
    const player = playerFor(deal);
    const { position } = playOut(canfield, [openDeal(canfield, deal, rules)], function* (sight) {
      const started = performance.now();
      const plan = yield* player(sight);
      answerMs.push(performance.now() - started);
      return plan;
    });
    if (canfield.isWon(position)) won++;
    cardsUp += canfield.foundationCards(position);
  }
  const { user, system } = process.cpuUsage(cpuBefore);
  const interval = winnableInterval({ winnable: won, unwinnable: deals.length - won, unknown: 0 });
  return {
    'won %': round((100 * won) / deals.length),
    '95% interval': interval.map((share) => (100 * share).toFixed(1)).join('-'),
    'cards up': round(cardsUp / deals.length),
    'CPU ms a game': round((user + system) / 1000 / deals.length),
    'answer ms, 95%': round(percentile(answerMs, 95)),
    'answer ms, 99%': round(percentile(answerMs, 99)),
  };
}

const { values } = parseArgs({
  options: {
    count: { type: 'string', default: '1000' },
    first: { type: 'string', default: '7000001' },
    rules: { type: 'string' },
    player: { type: 'string' },
  },
});
const rules = parseRules(canfield, values.rules).id;
const deals = Array.from(
  { length: Number(values.count) },
  (_, index) => Number(values.first) + index,
);
const rows = Object.entries(PLAYERS)
  .filter(([name]) => name === (values.player ?? name))
  .map(([name, playerFor]) => [name, measure(rules, deals, playerFor)]);
console.log(`${rules}, deals ${deals[0]}-${deals.at(-1)}`);
console.log(`${cpus()[0]?.model}, Node ${process.version}, load ${loadavg()[0]?.toFixed(1)}`);
console.table(Object.fromEntries(rows));
