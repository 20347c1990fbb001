import type { Signal } from '@preact/signals';
import type { CoachClient } from '../worker/client.ts';
import type { Hints } from './hints.ts';
import type { Showing } from './showing.ts';
import type { Store } from './store.ts';

export interface PlaybackParts {
  readonly playback: { readonly showing: Signal<Showing | undefined> };
  readonly store: Store;
  readonly coach: CoachClient;
  readonly hints: Hints;
}
