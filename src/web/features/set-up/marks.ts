import { useLayoutEffect } from 'preact/hooks';
import type { Spot } from '../../table/scene.ts';
import type { Table } from '../../table/table.ts';

export interface Mark extends Spot {
  readonly kind: 'cursor' | 'fault' | 'blank' | 'down';
}

/** A card, and its pile. */
export function cursorMarks({ pile, index }: Spot): Mark[] {
  return [-1, index].map((at) => ({ pile, index: at, kind: 'cursor' }));
}

/** Marks cards on the table, and piles for an index of -1, until the next render. set-up.css draws them. */
export function useMarks(table: Table | undefined, marks: readonly Mark[]): void {
  useLayoutEffect(() => {
    const marked = marks.map((mark) => {
      const { piles } = table?.renderer ?? {};
      const holder = mark.index < 0 ? piles?.get(mark.pile) : table?.renderer.spritesFrom(mark)[0];
      holder?.element.setAttribute(`data-${mark.kind}`, '');
      return () => holder?.element.removeAttribute(`data-${mark.kind}`);
    });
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
