import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { turnedUp } from '../../rules/unknown.ts';
import { positionOf, type Session } from '../../session/session.ts';
import { isGuided, readingKey } from '../state/guides.ts';
import type { Services } from '../state/services.ts';
import { tabStorage } from '../storage/web-storage.ts';
import { leaveFocus } from '../ui/dom.ts';
import { Masthead } from './masthead.tsx';
import { NoticeLine } from './notice.tsx';
import { lazy, openDialog } from './screens.tsx';
import { TableView } from './table-view.tsx';
import { Toolbar } from './toolbar.tsx';

const Indicator = lazy(async () => (await import('../features/hints/indicator.tsx')).Indicator);
const Win = lazy(async () => (await import('../features/progress/win.tsx')).Win);
const Guide = lazy(async () => (await import('../features/guide/guide.tsx')).Guide);
const Picking = lazy(async () => (await import('../features/set-up/editor-bar.tsx')).Picking);
const PlaybackPanel = lazy(async () => (await import('../features/review/playback.tsx')).Panel);
const PlaybackBar = lazy(async () => (await import('../features/review/playback.tsx')).Bar);

/** A win is shown once, though a reload does not cut it short. */
const CELEBRATED = 'canfield-current:celebrated';

export function App(services: Services): JSX.Element {
  const { inPlay, preferences, notices, hints, playback, table } = services;
  /** The won game whose result the player has closed. */
  const [seenWin, setSeenWin] = useState<Session>();
  const { session } = inPlay;
  const showing = playback.showing.value;
  const OpenDialog = openDialog.value;
  const isWon = inPlay.outlook.value.kind === 'won';
  const { id, change } = inPlay.current.value;
  const isJustWon = isWon && (change.kind === 'play' || tabStorage.get(CELEBRATED) === id);
  const isCelebrating = isJustWon && seenWin !== session && !showing;
  useLayoutEffect(() => {
    tabStorage.set(CELEBRATED, isCelebrating ? id : undefined);
  }, [isCelebrating, id]);
  const showsWinnability = preferences.value.indicator && !inPlay.isStaked.value;
  const isPicking = showing ? showing.pick : turnedUp(positionOf(session));
  const hasNotice = !isCelebrating || notices.message.value || notices.warning.value;
  const isSaying = notices.message.value ?? hints.hint.value ?? notices.warning.value;
  const hasGuide = isGuided(services) && !showing && !isSaying && !isWon;
  const Bar = isPicking ? Picking : showing ? PlaybackBar : Toolbar;
  return (
    <div class="app" onMouseDownCapture={leaveFocus}>
      <Masthead {...services} />
      <TableView {...services} hidesStrip={Boolean(isPicking)}>
        {showsWinnability && !showing && !isPicking && !isWon && <Indicator {...services} />}
        {hasGuide && <Guide key={readingKey(session)} {...services} />}
        {showing && !isPicking && <PlaybackPanel {...services} />}
        {!showing && hasNotice && <NoticeLine {...services} hasGuide={hasGuide} />}
      </TableView>
      <Bar {...services} />
      {OpenDialog && <OpenDialog {...services} />}
      {isCelebrating && !OpenDialog && table.value && (
        <Win {...services} close={() => setSeenWin(session)} />
      )}
    </div>
  );
}
