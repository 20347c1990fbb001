import { effect } from '@preact/signals';
import { render } from 'preact';
import { canfieldTable } from '../games/canfield/table-game.ts';
import { isUnderWay } from '../play/session.ts';
import { CoachClient } from './coach/client.ts';
import { Hints } from './coach/hints.ts';
import { Playback } from './coach/playback.ts';
import { App } from './screens/app.tsx';
import { showAddress } from './state/address.ts';
import { Dealer } from './state/dealer.ts';
import { chooseOpening } from './state/opening.ts';
import { parseSettings } from './state/settings.ts';
import { Store } from './state/store.ts';
import { autosave, NOT_SAVING } from './storage/autosave.ts';
import { Database } from './storage/database.ts';
import { preloadCourts } from './table/face.ts';
import './styles/index.css';

const NEWER_DATA =
  'Your games were saved by a newer version, and have been left as they are. This game will not be saved.';

async function openStore(database: Database | undefined, ...warnings: string[]): Promise<Store> {
  const settings = parseSettings(await database?.read('settings'));
  const dealer = new Dealer(canfieldTable, await database?.read('dealt'));
  const opening = await chooseOpening(canfieldTable, location.search, database, (rules, deal) =>
    dealer.begin(rules, deal ?? settings.level),
  );
  if (opening.isBadAddress) showAddress(canfieldTable.game, {});
  const problems = [...opening.problems, ...warnings];
  const store = new Store({ ...opening, problems }, settings, dealer);
  if (database) autosave(store, database, opening.displaced?.id);
  return store;
}

async function start(): Promise<void> {
  const store = await Database.open()
    .then((database) => openStore(database))
    .catch((error) => {
      const isNewer = error instanceof DOMException && error.name === 'VersionError';
      return openStore(undefined, isNewer ? NEWER_DATA : NOT_SAVING);
    });

  const followVisibility = (): void =>
    store.setPaused('hidden', document.visibilityState === 'hidden');
  document.addEventListener('visibilitychange', followVisibility);
  followVisibility();

  const coach = new CoachClient();
  const hints = new Hints(store, coach);
  render(
    <App store={store} hints={hints} playback={new Playback(store, coach, hints)} />,
    document.body,
  );
  preloadCourts();
  // Not part of the first load, yet ready before most first hints.
  effect(() => {
    if (isUnderWay(store.session)) coach.warmUp();
  });
}

void start();
