import type { Hints } from '../coach/hints.ts';
import type { Playback } from '../coach/playback.ts';
import type { Store } from '../state/store.ts';

export type Screen = 'new-game' | 'menu' | 'help' | 'settings';

/** What the screens act on. */
export interface Services {
  readonly store: Store;
  readonly hints: Hints;
  readonly playback: Playback;
  /** Opens a dialog, or closes the one that is open. */
  readonly open: (screen?: Screen) => void;
}
