import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';
import { parseSettings } from '../../../src/formats/settings.ts';
import { positionOf } from '../../../src/session/session.ts';
import { openAddress } from '../../../src/web/state/opening.ts';
import { createStore } from '../../../src/web/state/store.ts';
import { Archive } from '../../../src/web/storage/archive.ts';

export function webStorage() {
  const storage = Object.create({
    getItem: (key) => storage[key],
    setItem: (key, text) => Object.assign(storage, { [key]: text }),
    removeItem: (key) => delete storage[key],
  });
  return storage;
}

/** An empty browser whose tabs hear nothing from each other, which is the worst case. */
export function newBrowser() {
  vi.stubGlobal('localStorage', webStorage());
  // Each tab that opens is a new one.
  vi.stubGlobal('sessionStorage', { getItem: () => null, setItem() {} });
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('location', new URL('http://localhost/'));
  vi.stubGlobal('history', { replaceState() {} });
  vi.stubGlobal(
    'BroadcastChannel',
    class {
      postMessage() {}
    },
  );
}

export async function openTab(query = '') {
  const archive = await Archive.open();
  const settings = parseSettings(await archive.settings());
  const opening = await openAddress(archive, new URL(`http://localhost/${query}`), {
    ...settings,
    level: 'random',
  });
  const tab = createStore(archive, settings, opening);
  await archive.flushed();
  return tab;
}

export function play(tab, moves) {
  for (const move of moves) tab.inPlay.play([tab.inPlay.session.table.game.parseMove(move)]);
}

export function playAny(tab, choice) {
  const moves = tab.inPlay.session.table.game.moves(positionOf(tab.inPlay.session));
  if (moves.length > 0) tab.inPlay.play([moves[choice % moves.length]]);
}

export async function stored(tab, store) {
  await tab.archive.flushed();
  return (await tab.archive.connect()).getAll(store);
}

export async function outcomes(tab) {
  return (await tab.archive.results('canfield')).map(({ outcome }) => outcome).sort();
}
