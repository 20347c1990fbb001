// What a stored game is called in a list.

import type { SavedGame } from '../../formats/saved-game.ts';
import { fullNameOf } from '../../handling/switch-words.ts';
import type { Listing } from '../../rules/game.ts';
import { parseRules } from '../../rules/rule-sets.ts';
import * as frameWords from '../../text/compiled/frame.ts';
import * as words from '../../text/compiled/statistics.ts';
import type { Words } from '../../text/message.ts';
import { listWords } from '../../text/say.ts';
import { dayFormat } from '../ui/dates.ts';

const shortDay = dayFormat({ day: 'numeric', month: 'short' });

/** A rule set's name, where the game has a choice of them and this release knows it. */
export function rulesNameOf(listing: Listing, rules: string): string | undefined {
  try {
    return listing.switches && fullNameOf(parseRules(listing, rules));
  } catch {
    return undefined;
  }
}

/** An open casino deal keeps its number secret, or it could be solved elsewhere. */
export function dealNameOf(
  listing: Listing,
  {
    day,
    deal,
    mode,
    outcome,
    rules,
    level,
  }: Pick<SavedGame, 'day' | 'deal' | 'mode' | 'outcome' | 'rules' | 'level'>,
): Words {
  if (day) return words.dailyDeal({ day: shortDay(day) });
  const isCasino = mode === 'casino';
  const numbered = deal
    ? words.gradedDeal({ level: level ?? undefined, deal })
    : frameWords.dealNumber({ deal });
  const name = isCasino ? words.casinoDeal({ outcome, deal }) : numbered;
  const goesWithoutSaying =
    rules === listing.ruleSets[0].id && (isCasino || listing.ruleSets.length === 1);
  const rulesName = goesWithoutSaying ? undefined : rulesNameOf(listing, rules);
  return rulesName ? listWords([name, rulesName]) : name;
}
