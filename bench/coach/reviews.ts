import { Coach } from '../../src/coach/coach.ts';
import { playerOf } from '../../src/coach/coaching.ts';
import { importCoaching } from '../../src/games/manifest.ts';
import { playOut } from '../../src/players/player.ts';
import { openDeal, positionsAlong } from '../../src/rules/game.ts';
import { runToEnd } from '../../src/search/sliced.ts';
import { dealsFrom, FIRST_DEALS, type Measure, targetOf } from '../row.ts';
import { percentile, round, sum } from '../statistics.ts';

const MOST_MS = { firstFigure: 1000, oneDeck: 5000, twoDecks: 15_000 };

/** Times the review of whole games by `hasty` and `careful`. */
export const measureReviews: Measure = async (game, rules, count = 20) => {
  const coaching = await importCoaching(game.id);
  return (['hasty', 'careful'] as const).map((player) => {
    const reviews = dealsFrom(FIRST_DEALS[2], count).map((deal) => {
      const opening = openDeal(game, deal, rules);
      const { moves } = playOut(game, [opening], playerOf(coaching, player, deal));
      const played = { history: positionsAlong(game, opening, moves), moves };
      const started = performance.now();
      let firstMs: number | undefined;
      const onProgress = (): void => {
        firstMs ??= performance.now() - started;
      };
      const { notes, accuracy = 0 } = runToEnd(new Coach(coaching).review(played, { onProgress }));
      const mistakes = notes.filter(({ kind }) => kind === 'mistake').length;
      return { firstMs: firstMs ?? 0, ms: performance.now() - started, mistakes, accuracy };
    });
    const times = reviews.map(({ ms }) => ms);
    const first = Math.max(...reviews.map(({ firstMs }) => firstMs));
    const most = game.cards > 52 ? MOST_MS.twoDecks : MOST_MS.oneDeck;
    return {
      player,
      'first figure ms, most': round(first),
      'whole ms, median': round(percentile(times, 50)),
      'whole ms, most': round(Math.max(...times)),
      'mistakes a game': round(sum(reviews.map(({ mistakes }) => mistakes)) / count),
      'accuracy %': round((100 * sum(reviews.map(({ accuracy }) => accuracy))) / count),
      target: targetOf(first <= MOST_MS.firstFigure && Math.max(...times) <= most),
    };
  });
};
