import { Coach } from '../../src/coach/coach.ts';
import { presentOf } from '../../src/coach/lines.ts';
import { listedDeals } from '../../src/games/catalogues.ts';
import { importCoaching } from '../../src/games/manifest.ts';
import { LEVELS } from '../../src/levels/catalogue.ts';
import { openDeal } from '../../src/rules/game.ts';
import { runToEnd } from '../../src/search/sliced.ts';
import { type Measure, targetOf } from '../row.ts';
import { percentile, round } from '../statistics.ts';

/** In percent. */
const MOST_FILLER = 5;

/** Follows the hints through so many deals of each level. Shares are of the hints that move a card. */
export const measureReasons: Measure = async (game, rules, count = 10) => {
  const coaching = await importCoaching(game.id);
  const lists = await Promise.all(LEVELS.map((level) => listedDeals(game, rules, level)));
  const deals = lists.flatMap((list) => list.slice(-count));
  const told = { hints: 0, filler: 0, aimed: 0, hidden: 0, won: 0 };
  const times: number[] = [];
  for (const deal of deals) {
    const coach = new Coach(coaching);
    for (const history = [openDeal(game, deal, rules)]; ; ) {
      const started = performance.now();
      const hint = runToEnd(coach.hint(history));
      times.push(performance.now() - started);
      if (hint.kind === 'won') told.won++;
      if (hint.kind !== 'winning') break;
      history.push(game.play(presentOf(history), hint.move).position);
      if (hint.move.kind === 'pile') continue;
      told.hints++;
      told.filler += Number(hint.isFiller === true);
      told.aimed += Number(hint.aim !== undefined);
      told.hidden += Number(hint.restsOnHidden === true);
    }
  }
  if (deals.length === 0) return [];
  const share = (part: number): number => round((100 * part) / told.hints);
  return [
    {
      won: `${told.won} of ${deals.length}`,
      'card moves a game': round(told.hints / deals.length),
      'filler %': share(told.filler),
      'with an aim %': share(told.aimed),
      'by hidden cards %': share(told.hidden),
      '95% ms': round(percentile(times, 95)),
      target: targetOf(told.won === deals.length && share(told.filler) <= MOST_FILLER),
    },
  ];
};
