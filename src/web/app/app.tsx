import { useSignal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { turnedUp } from '../../rules/unknown.ts';
import { positionOf, type Session } from '../../session/session.ts';
import { takeGamesAddress } from '../state/address.ts';
import { EXERCISE, ownGameId, rememberOwnGame } from '../state/own-game.ts';
import type { Screen, Services } from '../state/services.ts';
import type { Table } from '../table/table.ts';
import { isApple } from '../ui/dom.ts';
import { Masthead } from './masthead.tsx';
import { NoticeLine } from './notice.tsx';
import { dialogOpener, lazy } from './screens.tsx';
import { listenForShortcuts } from './shortcuts.ts';
import { TableView } from './table-view.tsx';
import { Toolbar } from './toolbar.tsx';

const Indicator = lazy(async () => (await import('../features/hints/indicator.tsx')).Indicator);
const Win = lazy(async () => (await import('../features/progress/win.tsx')).Win);
const Guide = lazy(async () => (await import('../features/guide/guide.tsx')).Guide);
const Picking = lazy(async () => (await import('../features/set-up/picking.tsx')).Picking);
const loadPlayback = (): Promise<typeof import('../features/review/playback.tsx')> =>
  import('../features/review/playback.tsx');
const PlaybackPanel = lazy(async () => (await loadPlayback()).PlaybackPanel);
const PlaybackBar = lazy(async () => (await loadPlayback()).PlaybackBar);

/** A win is shown once, though a reload does not cut it short. */
const CELEBRATED = 'celebrated';
/** Before the game on the table rewrites it. */
const FIRST_QUERY = location.search + location.hash;

interface AppProps {
  readonly parts: Omit<Services, 'open'>;
  readonly firstScreen?: Screen;
}

export function App({ parts, firstScreen }: AppProps): JSX.Element {
  const { inPlay, preferences, notices, playback } = parts;
  const table = useSignal<Table>();
  const dialog = useSignal<ComponentType<Services>>();
  /** The won game whose result the player has closed. */
  const seenWin = useSignal<Session>();
  const services = useMemo(
    () => ({ ...parts, open: dialogOpener(parts, dialog) }),
    [parts, dialog],
  );
  useLayoutEffect(() => listenForShortcuts(services), [services]);
  useLayoutEffect(() => {
    if (!ownGameId(EXERCISE)) return;
    import('../state/resume-exercise.ts')
      .then(({ resumeExercise }) => resumeExercise(services, FIRST_QUERY))
      .catch(() => services.notices.fail());
  }, [services]);
  useLayoutEffect(() => {
    if (firstScreen) services.open(firstScreen);
    const followAddress = (): unknown => takeGamesAddress() && services.open('your-games');
    addEventListener('hashchange', followAddress);
    return () => removeEventListener('hashchange', followAddress);
  }, [services, firstScreen]);
  useLayoutEffect(() => {
    if (!isApple()) return;
    import('../features/data/keeping-advice.ts')
      .then(({ adviseOnKeeping }) => adviseOnKeeping(services))
      .catch(() => {});
  }, [services]);

  const { session } = inPlay;
  const showing = playback.showing.value;
  const OpenDialog = dialog.value;
  const isWon = inPlay.outlook.value.kind === 'won';
  const { id, change } = inPlay.current.value;
  const isJustWon = isWon && (change.kind === 'play' || ownGameId(CELEBRATED) === id);
  const isCelebrating = isJustWon && seenWin.value !== session && !showing;
  useLayoutEffect(() => rememberOwnGame(CELEBRATED, isCelebrating ? id : ''), [isCelebrating, id]);
  const showsWinnability = preferences.value.indicator && !inPlay.isStaked.value;
  const isPicking = showing ? showing.pick : turnedUp(positionOf(session));
  const closeWin = (): void => {
    seenWin.value = session;
  };
  return (
    <div class="app">
      <Masthead {...services} />
      <TableView services={services} table={table} hidesStrip={Boolean(isPicking)}>
        {showsWinnability && !showing && !isPicking && !isWon && <Indicator services={services} />}
        {preferences.value.guide === 'on' && !showing && (
          <Guide services={services} table={table.value} />
        )}
        {showing
          ? showing.kind !== 'set-up' && <PlaybackPanel services={services} showing={showing} />
          : (!isCelebrating || notices.message.value || notices.warning.value) && (
              <NoticeLine {...services} />
            )}
      </TableView>
      {isPicking ? (
        <Picking services={services} table={table.value} />
      ) : showing && showing.kind !== 'set-up' ? (
        <PlaybackBar services={services} showing={showing} />
      ) : (
        <Toolbar {...services} />
      )}
      {OpenDialog && <OpenDialog {...services} />}
      {isCelebrating && !OpenDialog && table.value && (
        <Win services={services} table={table.value} close={closeWin} />
      )}
    </div>
  );
}
