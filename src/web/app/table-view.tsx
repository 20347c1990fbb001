import type { JSX, RenderableProps } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import * as words from '../../text/compiled/frame.ts';
import { say } from '../../text/say.ts';
import type { Services } from '../state/services.ts';
import { foldAgain, isUnfolded } from '../table/notice-body.tsx';
import { Announcer } from '../ui/announcer.tsx';
import { Button } from '../ui/button.tsx';
import { keepFocus } from '../ui/dom.ts';
import { lazy } from './screens.tsx';
import { readTableAloud, runTable } from './table-runner.ts';

const Strip = lazy(async () => (await import('../features/strip/strip.tsx')).Strip);

type TableViewProps = RenderableProps<Services & { readonly hidesStrip: boolean }>;

/** Its children lie at the foot of the table, and the columns keep clear of them. */
export function TableView({ hidesStrip, children, ...services }: TableViewProps): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const foot = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    runTable(root.current as HTMLElement, foot.current as HTMLElement, services);
    keepFocus(() => services.table.value?.focus());
  }, []);

  return (
    <main class="felt">
      <div class="play-area">
        {/* In a toolbar, screen readers pass on the arrows and letters. In an application, Orca does not. */}
        <div
          ref={root}
          class="table"
          role="toolbar"
          aria-label={words.cardTable}
          aria-describedby="table-keys"
          onPointerDownCapture={foldAgain}
        />
        <p id="table-keys" hidden>
          {say(words.tableKeys(services.preferences.value))}
        </p>
        <div class="table-aids">
          <Button onClick={() => readTableAloud(services)}>{words.readTheTable}</Button>
          {!services.playback.showing.value && (
            <Button onClick={() => services.open('moves')}>{words.listTheMoves}</Button>
          )}
        </div>
        <div ref={foot} class="table-foot" data-unfolded={isUnfolded.value || undefined}>
          {children}
        </div>
      </div>
      {!hidesStrip && hasStrip(services) && <Strip {...services} />}
      <Announcer />
    </main>
  );
}

/** An exercise cannot be solved without it. */
function hasStrip({ inPlay, playback, preferences }: Services): boolean {
  const showing = playback.showing.value;
  const isWanted = showing?.play || (preferences.value.strip && !inPlay.isStaked.value);
  return Boolean(isWanted && (showing ?? inPlay).session.table.stockRules);
}
