import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useCallback, useLayoutEffect } from 'preact/hooks';
import type { Session } from '../../play/session.ts';
import type { Store } from '../state/store.ts';
import type { Table } from '../table/table.ts';
import { Figures } from './figures.tsx';
import { rulesName } from './format.ts';
import { HelpDialog } from './help-dialog.tsx';
import { NewGameDialog } from './new-game-dialog.tsx';
import { Notice } from './notice.tsx';
import { SettingsDialog } from './settings-dialog.tsx';
import { listenForShortcuts } from './shortcuts.ts';
import { TableView } from './table-view.tsx';
import { type Screen, Toolbar } from './toolbar.tsx';
import { Win } from './win.tsx';

const DIALOGS = { 'new-game': NewGameDialog, help: HelpDialog, settings: SettingsDialog };

export function App({ store }: { store: Store }): JSX.Element {
  const table = useSignal<Table>();
  const screen = useSignal<Screen>();
  /** The won game whose result the player has closed. */
  const seenWin = useSignal<Session>();
  const open = useCallback(
    (next?: Screen): void => {
      screen.value = next;
    },
    [screen],
  );
  const setInset = useCallback((height: number): void => table.value?.setInset(height), [table]);
  useLayoutEffect(() => listenForShortcuts(store, open), [store, open]);

  const { session } = store;
  const OpenDialog = screen.value && DIALOGS[screen.value];
  const showsWin = store.outlook.value.kind === 'won' && seenWin.value !== session && !OpenDialog;
  const closeWin = (): void => {
    seenWin.value = session;
  };
  return (
    <div class="app">
      <header class="masthead">
        <div class="title">
          <h1>{session.table.game.name}</h1>
          <p>
            <span>{rulesName(session)}</span> <span data-figure="deal">Deal {session.deal}</span>
          </p>
        </div>
        <Figures store={store} />
      </header>
      <main>
        <TableView store={store} table={table} />
        <Notice store={store} onResize={setInset} />
      </main>
      <Toolbar store={store} open={open} />
      {OpenDialog && <OpenDialog store={store} close={() => open()} />}
      {showsWin && table.value && <Win store={store} table={table.value} close={closeWin} />}
    </div>
  );
}
