import type { Settings } from '../../formats/settings.ts';
import type { Archive } from '../storage/archive.ts';
import { CoachClient } from '../worker/client.ts';
import { GameInPlay } from './game-in-play.ts';
import { GameSwitcher } from './game-switcher.ts';
import { Hints } from './hints.ts';
import { Notices } from './notices.ts';
import type { Opening } from './opening.ts';
import { Playback } from './playback.ts';
import { Preferences } from './preferences.ts';

/** The page's state, in parts. Each part uses only those above it here. */
export interface Store {
  readonly archive: Archive;
  readonly coach: CoachClient;
  readonly preferences: Preferences;
  readonly notices: Notices;
  readonly inPlay: GameInPlay;
  readonly switcher: GameSwitcher;
  readonly hints: Hints;
  readonly playback: Playback;
}

export function createStore(archive: Archive, settings: Settings, opening: Opening): Store {
  const coach = new CoachClient();
  const preferences = new Preferences(archive, settings);
  const notices = new Notices();
  const inPlay = new GameInPlay({ archive, preferences, notices }, opening.attempt);
  const switcher = new GameSwitcher({ archive, preferences, notices, inPlay }, opening);
  const hints = new Hints({ coach, preferences, notices, inPlay });
  const playback = new Playback(coach, inPlay);
  return { archive, coach, preferences, notices, inPlay, switcher, hints, playback };
}
