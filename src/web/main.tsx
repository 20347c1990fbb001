import { render } from 'preact';
import { canfieldTable } from '../games/canfield/table-game.ts';
import { App } from './screens/app.tsx';
import { showAddress } from './state/address.ts';
import { chooseOpening, type Opening } from './state/opening.ts';
import { parseSettings, type Settings } from './state/settings.ts';
import { Store } from './state/store.ts';
import { autosave, NOT_SAVING } from './storage/autosave.ts';
import { Database } from './storage/database.ts';
import { preloadCourts } from './table/face.ts';
import './styles/index.css';

interface Start {
  readonly opening: Opening;
  readonly settings: Settings;
  readonly database?: Database;
}

const NEWER_DATA =
  'Your games were saved by a newer version, and have been left as they are. This game will not be saved.';

async function load(): Promise<Start> {
  try {
    const database = await Database.open();
    const settings = parseSettings(await database.settings());
    return {
      database,
      settings,
      opening: await chooseOpening(canfieldTable, location.search, database),
    };
  } catch (error) {
    const isNewer = error instanceof DOMException && error.name === 'VersionError';
    const opening = await chooseOpening(canfieldTable, location.search, undefined);
    const problems = [...opening.problems, isNewer ? NEWER_DATA : NOT_SAVING];
    return { settings: parseSettings(undefined), opening: { ...opening, problems } };
  }
}

async function start(): Promise<void> {
  const { opening, settings, database } = await load();
  if (opening.isBadAddress) showAddress(canfieldTable.game, {});
  const store = new Store(opening, settings);
  if (database) autosave(store, database, opening.displaced?.id);

  const followVisibility = (): void => store.setVisible(document.visibilityState === 'visible');
  document.addEventListener('visibilitychange', followVisibility);
  followVisibility();

  render(<App store={store} />, document.body);
  preloadCourts();
}

void start();
