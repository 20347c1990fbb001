import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { positionOf } from '../../play/session.ts';
import { sceneOf } from '../state/scene-of.ts';
import type { Store } from '../state/store.ts';
import type { Scene } from '../table/scene.ts';
import { createTable, type Table } from '../table/table.ts';

interface TableViewProps {
  readonly store: Store;
  /** Receives the table once it is on the page. */
  readonly table: Signal<Table | undefined>;
}

/** Mounts the table, and shows it every change to the game without waiting for a render. */
export function TableView({ store, table }: TableViewProps): JSX.Element {
  const root = useRef<HTMLElement>(null);
  const spoken = useSignal('');
  useLayoutEffect(() => {
    const scene = (): Scene => sceneOf(store.session.table, positionOf(store.session));
    const created = createTable(root.current as HTMLElement, scene(), {
      play: (move) => store.play([move]),
      announce: (text) => {
        spoken.value = text;
      },
      tapsToChoose: () => store.settings.value.tap === 'choose',
    });
    const unsubscribe = store.current.subscribe(({ change }) => created.show(scene(), change));
    table.value = created;
    return () => {
      unsubscribe();
      created.destroy();
    };
  }, [store, table, spoken]);

  return (
    <>
      <section ref={root} class="table" aria-label="Card table" />
      <p class="spoken" aria-live="polite">
        {spoken}
      </p>
    </>
  );
}
