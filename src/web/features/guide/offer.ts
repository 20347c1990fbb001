import { effect } from '@preact/signals';
import { DEFAULT_GAME } from '../../../games/manifest.ts';
import * as words from '../../../text/compiled/notices.ts';
import type { Store } from '../../state/store.ts';

/** Offers the guided game to a newcomer. Whatever ends the offer, such as a move, ends it for good. */
export function offerGuide(store: Store): void {
  const { notices, preferences, inPlay } = store;
  const hasOwnPlans =
    /[?&](deal|game|daily)\b/.test(location.search) ||
    inPlay.session.opening.game !== DEFAULT_GAME ||
    inPlay.session.turns.length > 0;
  if (preferences.value.guide !== 'new' || hasOwnPlans || notices.message.value) return;

  const act = (): Promise<void> =>
    import('../../state/new-games.ts').then(
      ({ startGuide }) => startGuide(store),
      () => notices.fail(),
    );
  notices.tell(words.offerGuide, { name: words.teachMe, act });
  const offer = notices.message.value;
  const stop = effect(() => {
    if (notices.message.value === offer) return;
    stop();
    if (preferences.peek().guide === 'new') preferences.change({ guide: 'off' });
  });
}
