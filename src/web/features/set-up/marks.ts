import { useLayoutEffect } from 'preact/hooks';
import type { Spot } from '../../table/scene.ts';
import type { Table } from '../../table/table.ts';

type Marks = Partial<Record<'cursor' | 'fault' | 'blank' | 'down', readonly Spot[]>>;

/** A card, and its pile. */
export function cursorSpots({ pile, index }: Spot): Spot[] {
  return [-1, index].map((at) => ({ pile, index: at }));
}

/** Marks cards on the table, and piles for an index of -1, until the next render. set-up.css draws them. */
export function useMarks(table: Table | undefined, marks: Marks): void {
  useLayoutEffect(() => {
    if (!table) return;
    const { renderer } = table;
    const marked = Object.entries(marks).flatMap(([kind, spots]) =>
      spots.map((spot) => {
        const holder =
          spot.index < 0 ? renderer.piles.get(spot.pile) : renderer.spritesFrom(spot)[0];
        holder?.element.setAttribute(`data-${kind}`, '');
        return () => holder?.element.removeAttribute(`data-${kind}`);
      }),
    );
    return () => {
      for (const clear of marked) clear();
    };
  });
  // The frame round the table makes way for the pack.
  useLayoutEffect(() => {
    const { dataset } = document.documentElement;
    dataset.picking = '';
    return () => delete dataset.picking;
  }, []);
}
