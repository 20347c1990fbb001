import type { Settings } from '../../formats/settings.ts';
import type { Archive } from '../storage/archive.ts';
import { GameInPlay } from './game-in-play.ts';
import { GameSwitcher } from './game-switcher.ts';
import { Notices } from './notices.ts';
import type { Opening } from './opening.ts';
import { Preferences } from './preferences.ts';

/** The page's state, in parts. Each part uses only those above it here. */
export interface Store {
  readonly archive: Archive;
  readonly preferences: Preferences;
  readonly notices: Notices;
  readonly inPlay: GameInPlay;
  readonly switcher: GameSwitcher;
}

export function createStore(archive: Archive, settings: Settings, opening: Opening): Store {
  const parts = {
    archive,
    preferences: new Preferences(archive, settings),
    notices: new Notices(),
  };
  const inPlay = new GameInPlay(parts, opening.attempt);
  return { ...parts, inPlay, switcher: new GameSwitcher({ ...parts, inPlay }, opening) };
}
