import { GUIDED_GAME } from '../../games/extras.ts';
import { DEFAULT_TABLE } from '../../games/tables.ts';
import type { Level } from '../../levels/catalogue.ts';
import type { Session } from '../../session/session.ts';
import { freshAttempt } from './dealer.ts';
import type { Store } from './store.ts';

export function isGuidedDeal({ table, deal, opening }: Session): boolean {
  return (
    table === DEFAULT_TABLE && opening.rules === GUIDED_GAME.rules && deal === GUIDED_GAME.deal
  );
}

/** Deals the guided game. The game that was on the table stays open. */
export function startGuide({ preferences, inPlay, switcher }: Store): void {
  if (preferences.value.guide === 'on' && isGuidedDeal(inPlay.session)) return;
  const { rules, deal, level } = GUIDED_GAME;
  // The steps are help, so a win here is not an unaided one.
  switcher.resume({ ...freshAttempt(DEFAULT_TABLE, rules, deal, level as Level), hints: 1 });
  preferences.change({ guide: 'on' });
}
