import { MANIFEST } from '../../../games/manifest.ts';
import * as words from '../../../text/compiled/keeping.ts';
import { isGuided } from '../../state/guides.ts';
import type { Services } from '../../state/services.ts';
import { safariForgets } from '../../ui/safari.ts';
import { sleep, until } from '../../ui/waiting.ts';

const TOLD = 'warned:deletion';
/** No move takes the warning away before there has been time to read it. */
const READING_MS = 10_000;

/** Where the browser will delete the games, says so once, as soon as there is one to lose. */
export async function adviseOnKeeping(services: Services): Promise<void> {
  const { notices, inPlay, playback, archive } = services;
  const when = safariForgets();
  if (!when || (await archive.state(TOLD))) return;
  const results = await Promise.all(MANIFEST.map(({ id }) => archive.results(id)));
  await until(() => {
    const isBegun = inPlay.hasMovedIn(inPlay.current.value);
    const isBusy = notices.message.value || notices.warning.value || playback.showing.value;
    return (isBegun || results.flat().length > 0) && !isBusy && !isGuided(services);
  });

  const withdraw = (): void => {
    if (notices.warning.peek() === warning) notices.warning.value = undefined;
  };
  const act = (): void => {
    withdraw();
    services.open('settings', 'data');
  };
  const text = when === 'in-a-week' ? words.deletesInAWeek : words.forgetsWhenFramed;
  const warning = { text, actions: [{ name: words.keepThem, act }] };
  notices.warning.value = warning;
  archive.write({ state: { [TOLD]: true } });

  await sleep(READING_MS);
  const { session } = inPlay;
  await until(() => inPlay.session !== session);
  withdraw();
}
