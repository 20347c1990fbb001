import { type Signal, signal } from '@preact/signals';
import { HOUSE_TABLE } from '../../games/tables.ts';
import { isInPlay } from '../../play/sitting.ts';
import type { Services } from '../screens/services.ts';
import { freshSitting } from '../state/dealer.ts';
import { GUIDED, isGuidedDeal } from './script.ts';

/** The id of the game in play that the guided one took the place of. */
export const interrupted: Signal<string | undefined> = signal();

/** Deals the guided game. The game that was on the table stays open. */
export function startGuide({ store }: Pick<Services, 'store'>): void {
  if (store.settings.value.guide === 'on' && isGuidedDeal(store.session)) return;
  interrupted.value = isInPlay(store.sitting) ? store.sitting.id : undefined;
  // The steps are help, so a win here is not an unaided one.
  store.resume({ ...freshSitting(HOUSE_TABLE, GUIDED.rules, GUIDED.deal, 'easy'), hints: 1 });
  store.changeSettings({ guide: 'on' });
}
