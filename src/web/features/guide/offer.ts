import { computed, effect } from '@preact/signals';
import * as words from '../../../text/compiled/notices.ts';
import { guideKey } from '../../state/guides.ts';
import type { Store } from '../../state/store.ts';

/** Offers each game's guide when the player first comes to it, unless by a link to a deal. */
export function offerGuides(store: Store): void {
  const onTable = computed(() => store.inPlay.session.opening.game);
  onTable.subscribe((game) => {
    if (!/[?&](deal|daily)\b/.test(location.search)) void offerGuide(store, game);
  });
}

/** Whatever ends the offer, such as a move, ends it for good. */
async function offerGuide(store: Store, game: string): Promise<void> {
  const { archive, notices, preferences, inPlay } = store;
  const { session, mode } = inPlay.attempt;
  const isUnmet = (): boolean => preferences.peek()[guideKey(game)] === undefined;
  if (!isUnmet() || session.turns.length > 0 || mode !== 'standard') return;
  const hasPlayed = (await archive.results(game)).length > 0;
  if (hasPlayed) return preferences.change({ [guideKey(game)]: 'off' });
  if (inPlay.session !== session || notices.message.value) return;

  const act = (): Promise<void> =>
    import('../../state/new-games.ts').then(
      ({ startGuide }) => startGuide(store),
      () => notices.fail(),
    );
  notices.tell(words.offerGuide({ name: session.table.game.name }), { name: words.teachMe, act });
  const offer = notices.message.value;
  const stop = effect(() => {
    if (notices.message.value === offer) return;
    stop();
    if (isUnmet()) preferences.change({ [guideKey(game)]: 'off' });
  });
}
