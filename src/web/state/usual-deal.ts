// What a new game is like, unless the player says otherwise.

import { levelIn, rulesIn, type Settings } from '../../formats/settings.ts';
import type { Level } from '../../levels/catalogue.ts';
import type { Listing } from '../../rules/game.ts';
import { parseRules } from '../../rules/rule-sets.ts';
import type { Attempt } from '../../session/attempt.ts';

/** The level just played, unless the date or the house chose it. */
export function usualLevel(
  { session, level, day }: Attempt,
  settings: Settings,
  game: string,
): Settings['level'] {
  const chosen = levelIn(settings, game);
  if (game !== session.opening.game || day) return chosen;
  // Where each level has its own rules, a deal that is in no list still has that level.
  const ofRules = parseRules(session.table.game, session.opening.rules).level as Level | undefined;
  return level ?? (chosen === 'random' ? chosen : (ofRules ?? chosen));
}

/** The rules on the table, unless the date, the house or a past game chose them. */
export function usualRules({ session, mode }: Attempt, settings: Settings, game: Listing): string {
  const onTable =
    game.id === session.opening.game && mode !== 'casino' ? session.opening.rules : undefined;
  const chosen = onTable && mode === 'standard' ? undefined : rulesIn(settings, game);
  return chosen ?? onTable ?? game.ruleSets[0].id;
}
