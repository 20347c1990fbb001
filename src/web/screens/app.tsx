import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Session } from '../../play/session.ts';
import type { Table } from '../table/table.ts';
import { Figures } from './figures.tsx';
import { rulesName } from './format.ts';
import { HelpDialog } from './help-dialog.tsx';
import { Indicator } from './indicator.tsx';
import { levelName } from './levels.ts';
import { MenuDialog } from './menu-dialog.tsx';
import { NewGameDialog } from './new-game-dialog.tsx';
import { Notice } from './notice.tsx';
import type { Screen, Services } from './services.ts';
import { SettingsDialog } from './settings-dialog.tsx';
import { listenForShortcuts } from './shortcuts.ts';
import { TableView } from './table-view.tsx';
import { Timeline } from './timeline.tsx';
import { PlaybackBar, Toolbar } from './toolbar.tsx';
import { Win } from './win.tsx';

const DIALOGS = {
  'new-game': NewGameDialog,
  menu: MenuDialog,
  help: HelpDialog,
  settings: SettingsDialog,
};

export function App({ store, hints, playback }: Omit<Services, 'open'>): JSX.Element {
  const table = useSignal<Table>();
  const screen = useSignal<Screen>();
  /** The won game whose result the player has closed. */
  const seenWin = useSignal<Session>();
  const services = useMemo((): Services => {
    const open = (next?: Screen): void => {
      screen.value = next;
    };
    return { store, hints, playback, open };
  }, [store, hints, playback, screen]);
  useLayoutEffect(() => listenForShortcuts(services), [services]);

  const { session } = store;
  const showing = playback.showing.value;
  const level = levelName(store.current.value.level);
  const OpenDialog = screen.value && DIALOGS[screen.value];
  const isWon = store.outlook.value.kind === 'won';
  const isCelebrating = isWon && seenWin.value !== session;
  const closeWin = (): void => {
    seenWin.value = session;
  };
  return (
    <div class="app">
      <header class="masthead">
        <div class="title">
          <h1>{session.table.game.name}</h1>
          {level && <strong data-figure="level">{level}</strong>}
          <p>
            <span>{rulesName(session)}</span> <span data-figure="deal">Deal {session.deal}</span>
          </p>
        </div>
        <Figures store={store} session={showing?.session ?? session} />
      </header>
      <TableView services={services} table={table}>
        {store.settings.value.indicator && !showing && !isWon && <Indicator hints={hints} />}
        {showing ? (
          <Timeline playback={playback} showing={showing} />
        ) : (
          !isCelebrating && <Notice {...services} />
        )}
      </TableView>
      {showing ? <PlaybackBar playback={playback} showing={showing} /> : <Toolbar {...services} />}
      {OpenDialog && <OpenDialog {...services} />}
      {isCelebrating && !OpenDialog && table.value && (
        <Win services={services} table={table.value} close={closeWin} />
      )}
    </div>
  );
}
