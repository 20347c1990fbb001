import { effect, type Signal, useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { positionOf, type Session } from '../../play/session.ts';
import type { Showing } from '../coach/playback.ts';
import { sceneOf, stillSceneOf } from '../state/scene-of.ts';
import type { Change } from '../table/scene.ts';
import type { Suggested } from '../table/suggestion.ts';
import { createTable, type Table } from '../table/table.ts';
import type { Services } from './services.ts';

interface TableViewProps {
  readonly services: Services;
  /** Receives the table once it is on the page. */
  readonly table: Signal<Table | undefined>;
  /** What lies at the foot of the table. The columns keep clear of it. */
  readonly children: ComponentChildren;
}

/** For coming back from a playback, which can be any number of moves away. */
const GLIDE: Change = { kind: 'play', steps: [] };

/** Mounts the table, and shows it every change to the game without waiting for a render. */
export function TableView({ services, table, children }: TableViewProps): JSX.Element {
  const root = useRef<HTMLElement>(null);
  const foot = useRef<HTMLDivElement>(null);
  const spoken = useSignal('');
  useLayoutEffect(() => {
    const { store, hints, playback } = services;
    const created = createTable(
      root.current as HTMLElement,
      sceneOf(store.session.table, positionOf(store.session)),
      {
        play: (move) => store.play([move]),
        announce: (text) => {
          spoken.value = text;
        },
        tapsToChoose: () => store.settings.value.tap === 'choose',
      },
    );

    let shown: Session | undefined;
    let wasWatching = false;
    const stop = effect(() => {
      const showing = playback.showing.value;
      const { session, change } = showing ?? store.current.value;
      if (session !== shown) {
        const scene = (showing ? stillSceneOf : sceneOf)(session.table, positionOf(session));
        created.show(scene, wasWatching && !showing ? GLIDE : change);
      }
      shown = session;
      wasWatching = showing !== undefined;
      const hint = hints.hint.value;
      created.suggest(showing ? suggestionOf(showing) : hint && 'move' in hint ? hint : undefined);
    });

    const covered = foot.current as HTMLElement;
    const observer = new ResizeObserver(() => created.setInset(covered.offsetHeight));
    observer.observe(covered);
    table.value = created;
    return () => {
      stop();
      observer.disconnect();
      created.destroy();
    };
  }, [services, table, spoken]);

  return (
    <main>
      <section ref={root} class="table" aria-label="Card table" />
      <div ref={foot} class="table-foot">
        {children}
      </div>
      <p class="spoken" aria-live="polite">
        {spoken}
      </p>
    </main>
  );
}

/** The move that a playback points out: the solution's next, or the one that would have kept the win. */
function suggestionOf(showing: Showing): Suggested | undefined {
  const { played, turns } = showing.session;
  if (showing.kind === 'solution') return showing.advice[played - showing.first];
  const { lastWinnable, better } = showing.review ?? {};
  if (!better || played !== lastWinnable) return undefined;
  return { move: better.move, insteadOf: turns[played]?.moves[0] };
}
