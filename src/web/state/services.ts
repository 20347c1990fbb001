import type { Signal } from '@preact/signals';
import type { Table } from '../table/table.ts';
import type { Store } from './store.ts';

export type Screen =
  | 'new-game'
  | 'menu'
  | 'pause'
  | 'show-me'
  | 'share'
  | 'set-up'
  | 'draft'
  | 'moves'
  | 'daily'
  | 'puzzles'
  | 'casino'
  | 'games'
  | 'your-games'
  | 'statistics'
  | 'help'
  | 'settings';

/** What the screens act on. */
export interface Services extends Store {
  /** Once it is on the page. Another game, or another display, replaces it. */
  readonly table: Signal<Table | undefined>;
  /** Opens a dialog, or closes the one that is open. The subject is a draft's id, a tab's, or which puzzles to list. */
  readonly open: (screen?: Screen, subject?: string) => void;
}

/** Those of the services that a piece of the state needs. */
export type Parts<K extends keyof Services> = Pick<Services, K>;
