import { DEFAULT_TABLE } from '../../games/default-game.ts';
import type { Attempt } from '../../session/attempt.ts';
import { dailyDeal, parseDay } from '../../stats/daily-deal.ts';
import type { Day } from '../../stats/day.ts';
import type { Archive } from '../storage/archive.ts';
import { freshAttempt } from './tries.ts';

const { game } = DEFAULT_TABLE;
const RULES = game.ruleSets[0].id;

export function freshDaily(day: Day): Attempt {
  const { deal, level } = dailyDeal(day);
  return freshAttempt(DEFAULT_TABLE, RULES, deal, { level, mode: 'daily', day });
}

/** The day's open game, or else a new one. */
export async function dailyAttempt(archive: Archive, day: Day): Promise<Attempt> {
  const tries = await archive.gamesOn(game.id, RULES, dailyDeal(day).deal);
  const open = tries.find((saved) => saved.day === day && saved.outcome === 'open');
  return (await archive.attempt(open?.id)) ?? freshDaily(day);
}

/** From a link. Throws InputError. */
export function linkedDaily(archive: Archive, written: string): Promise<Attempt> {
  return dailyAttempt(archive, parseDay(written));
}
