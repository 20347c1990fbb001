import { samplesOf } from '../../scripts/sample-positions.ts';
import { Coach } from '../../src/coach/coach.ts';
import { PLAYER_NAMES, playerOf } from '../../src/coach/coaching.ts';
import { Oracle } from '../../src/coach/oracle.ts';
import { Yardstick } from '../../src/coach/yardstick.ts';
import { importCoaching } from '../../src/games/manifest.ts';
import { playOut } from '../../src/players/player.ts';
import { openDeal } from '../../src/rules/game.ts';
import type { Position } from '../../src/rules/position.ts';
import { runToEnd } from '../../src/search/sliced.ts';
import { dealsFrom, FIRST_DEALS, type Measure, targetOf } from '../row.ts';
import { percentile, round, sum } from '../statistics.ts';

/** `fair` is slow, so it plays this share of the deals. */
const FAIR_SHARE = 0.1;
/** What `careful` should win under `traditional`, and how far a fifth of its chances may be out, in percent. */
const TRADITIONAL = { least: 30, most: 45 };
const MOST_ERROR = 7;

/** Plays random deals through the plain rules. Each deal meets another seed. */
export const measurePlayers: Measure = async (game, rules, count = 2000) => {
  const coaching = await importCoaching(game.id);
  return PLAYER_NAMES.map((player) => {
    const deals = dealsFrom(
      FIRST_DEALS[0],
      Math.ceil(count * (player === 'fair' ? FAIR_SHARE : 1)),
    );
    const started = performance.now();
    const wins = deals.filter((deal) => {
      const opening = openDeal(game, deal, rules);
      return game.isWon(playOut(game, [opening], playerOf(coaching, player, deal)).position);
    });
    const won = (100 * wins.length) / deals.length;
    const hasTarget = player === 'careful' && rules === 'traditional';
    return {
      player,
      deals: deals.length,
      'won %': round(won),
      'ms a game': round((performance.now() - started) / deals.length),
      ...(hasTarget && { target: targetOf(won >= TRADITIONAL.least && won <= TRADITIONAL.most) }),
    };
  });
};

/** `fair` on every deal, and how long its hints take in a twentieth of them. */
export const measureFair: Measure = async (game, rules, count = 2000) => {
  const coaching = await importCoaching(game.id);
  const deals = dealsFrom(FIRST_DEALS[0], count);
  const times: number[] = [];
  const wins = deals.filter((deal, at) => {
    const history = [openDeal(game, deal, rules)];
    if (at % 20 === 0) times.push(...fairHintTimes(new Coach(coaching), [...history]));
    return game.isWon(playOut(game, history, playerOf(coaching, 'fair', deal)).position);
  });
  const [won, slow] = [(100 * wins.length) / count, percentile(times, 95)];
  const hasTarget = game.id === 'klondike' && rules === 'draw-three';
  return [
    {
      'won %': round(won),
      hints: times.length,
      '95% ms': round(slow),
      'longest ms': round(percentile(times, 100)),
      ...(hasTarget && { target: targetOf(won >= 50 && slow <= 100) }),
    },
  ];
};

function fairHintTimes(coach: Coach, history: Position[]): number[] {
  for (const times: number[] = []; ; ) {
    const started = performance.now();
    const hint = runToEnd(coach.fairHint(history));
    times.push(performance.now() - started);
    if (!('move' in hint)) return times;
    history.push(coach.game.play(history.at(-1) as Position, hint.move).position);
  }
}

/** Whether the chances come true, by fifths of the positions and by fifths of the scale. */
export const measureChances: Measure = async (game, rules, count = 1500) => {
  const coaching = await importCoaching(game.id);
  const yardstick = new Yardstick(coaching, new Oracle(coaching), 'careful', 1);
  const cases = [...samplesOf(coaching, 'careful', [rules], FIRST_DEALS[1], count)]
    .map(({ sight, isWon }) => ({ chance: runToEnd(yardstick.chance(sight)) as number, isWon }))
    .sort((a, b) => a.chance - b.chance);
  const percents = (some: typeof cases): number[] =>
    [some.map(({ chance }) => chance), some.map(({ isWon }) => Number(isWon))].map(
      (values) => Math.round((1000 * sum(values)) / some.length) / 10,
    );
  return [0, 1, 2, 3, 4].map((fifth) => {
    const [stated = 0, won = 0] = percents(
      cases.slice((fifth * count) / 5, ((fifth + 1) * count) / 5),
    );
    const band = cases.filter(({ chance }) => Math.min(4, Math.floor(5 * chance)) === fifth);
    return {
      'stated %': stated,
      'won %': won,
      target: targetOf(Math.abs(stated - won) <= MOST_ERROR),
      'by the scale: positions, stated, won': [band.length, ...percents(band)].join(', '),
    };
  });
};
