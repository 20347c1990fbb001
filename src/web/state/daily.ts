import { DEFAULT_TABLE } from '../../games/tables.ts';
import type { Attempt } from '../../session/attempt.ts';
import { dailyDeal } from '../../stats/daily-deal.ts';
import type { Day } from '../../stats/day.ts';
import type { Archive } from '../storage/archive.ts';
import { freshAttempt } from './dealer.ts';

const { id: GAME, ruleSets } = DEFAULT_TABLE.game;
const RULES = ruleSets[0].id;

/** The day's open game, or else a new one. */
export async function nextAttempt(archive: Archive, day: Day): Promise<Attempt> {
  const tries = await archive.gamesOn(GAME, RULES, dailyDeal(day).deal);
  const open = tries.find((saved) => saved.day === day && saved.outcome === 'open');
  return (await archive.attempt(open?.id)) ?? freshDaily(day);
}

export function freshDaily(day: Day): Attempt {
  const { deal, level } = dailyDeal(day);
  return { ...freshAttempt(DEFAULT_TABLE, RULES, deal, level), mode: 'daily', day };
}
