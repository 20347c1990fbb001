// Stored games in a list: what each is called, and the ways back to it.

import type { SavedGame } from '../../formats/saved-game.ts';
import { fullNameOf } from '../../handling/switch-words.ts';
import { fault } from '../../input/error.ts';
import type { Listing } from '../../rules/game.ts';
import { parseRules } from '../../rules/rule-sets.ts';
import type { Result } from '../../stats/result.ts';
import * as frameWords from '../../text/compiled/frame.ts';
import * as words from '../../text/compiled/results.ts';
import * as statisticsWords from '../../text/compiled/statistics.ts';
import type { Fixed, Words } from '../../text/message.ts';
import { listWords, say } from '../../text/say.ts';
import { dayFormat } from '../ui/dates.ts';
import { formatTime } from '../ui/format.ts';
import { closeAndFail } from './hooks.ts';
import { playDaily } from './new-games.ts';
import { showReview } from './reviewing.ts';
import type { Services } from './services.ts';
import { anotherTry } from './tries.ts';

const shortDay = dayFormat({ day: 'numeric', month: 'short' });

export type Visit = 'continue' | 'review' | 'replay';

/** Closes the screen and takes up a past game. The game on the table is kept. `goBack` follows a review. */
export async function revisit(
  services: Services,
  { id }: Result,
  visit: Visit,
  goBack: () => void,
): Promise<void> {
  const { switcher, archive, open } = services;
  try {
    const attempt = await archive.attempt(id);
    if (!attempt) throw fault(words.movesGone);
    open();
    if (visit === 'continue') switcher.resume(attempt);
    else if (visit === 'review') await showReview(services, attempt, goBack);
    else if (attempt.day) await playDaily(services, attempt.day);
    else switcher.resume(anotherTry(attempt));
  } catch (error) {
    closeAndFail(services, error);
  }
}

export function outcomeName({ outcome, aided, mode, isRepeat }: Result): Fixed {
  if (isRepeat && outcome !== 'open') return outcome === 'won' ? words.wonAgain : words.practised;
  if (outcome === 'won') return aided ? words.wonAided : words.wonUnaided;
  if (outcome === 'lost') return mode === 'casino' ? words.cashedOut : words.notWon;
  return outcome === 'open' ? words.stillOpen : words.solutionShown;
}

/** How far a finished game went, as in "7 cards up, 31 moves in 2:05". */
export function effortOf(result: Result): string {
  return say(words.effort({ ...result, time: formatTime(result.elapsedMs) }));
}

/** A rule set's name, where the game has a choice of them and this release knows it. */
export function rulesNameOf(listing: Listing, rules: string): string | undefined {
  try {
    return listing.switches && fullNameOf(parseRules(listing, rules));
  } catch {
    return undefined;
  }
}

/** An open casino deal keeps its number secret, or it could be solved elsewhere. */
export function dealNameOf(listing: Listing, game: Result | SavedGame): Words {
  const { day, deal, mode, outcome, rules, level } = game;
  if (day) return statisticsWords.dailyDeal({ day: shortDay(day) });
  const isCasino = mode === 'casino';
  const numbered = deal
    ? statisticsWords.gradedDeal({ level: level ?? undefined, deal })
    : frameWords.dealNumber({ deal });
  const name = isCasino ? statisticsWords.casinoDeal({ outcome, deal }) : numbered;
  const goesWithoutSaying =
    rules === listing.ruleSets[0].id && (isCasino || listing.ruleSets.length === 1);
  const rulesName = goesWithoutSaying ? undefined : rulesNameOf(listing, rules);
  return rulesName ? listWords([name, rulesName]) : name;
}
