// Sorts a board's lines into its piles.

import type { Fields } from '../../input/typed.ts';
import type { Game } from '../../rules/game.ts';
import { cellsIn, patternOf } from '../written/arrangement.ts';
import { cardsOf, unseen } from './entries.ts';
import type { Line } from './line.ts';
import type { Run } from './tableau.ts';
import { PILES } from './vocabulary.ts';

/** A heading with the lines that follow it. Those at the very start have none. */
export interface Section {
  readonly head?: Line;
  readonly run: (Line | undefined)[];
}

export interface Parts {
  /** Every field of a position but its columns, as far as the headings give them. */
  readonly fields: Fields;
  /** The lines of the columns. */
  readonly run: Run;
}

/** A line so long may have been wrapped. */
const LONG_LINE = 40;

/**
 * The lines after a heading are more of its cards, or the columns, or first the one and then the
 * other. The likeliest split comes first.
 */
export function* partsOf(sections: readonly Section[]): Generator<Parts> {
  const headed = sections.filter(({ head }) => head?.heading === 'tableau');
  if (headed.some(({ head, run }) => head?.entries.length || run.some(Boolean))) {
    const run = headed.flatMap(({ head, run }) =>
      head?.entries.length || head?.kind ? [head, ...run] : run,
    );
    yield { fields: fieldsOf(sections), run };
    return;
  }
  const sizeOf = ({ head, run }: Section): number =>
    run.filter(Boolean).length * (head ? 1 : Infinity) || 0;
  const longest = sections.reduce((best, each) => (sizeOf(each) > sizeOf(best) ? each : best));
  const { head, run } = longest;
  const mayGoOn =
    head &&
    !head.value &&
    (head.entries.length === 0 || head.ruler || (head.entries.at(-1)?.to ?? 0) > LONG_LINE);
  for (let taken = 0; taken <= (mayGoOn ? Math.min(run.length, 8) : 0); taken++) {
    if (taken > 0 && !run[taken - 1]) continue;
    const rest = sections.map((each) =>
      each === longest ? { head, run: run.slice(0, taken) } : each,
    );
    yield { fields: fieldsOf(rest), run: run.slice(taken) };
  }
}

function fieldsOf(sections: readonly Section[]): Fields {
  const fields: Record<string, unknown> = {};
  for (const { head, run } of sections) {
    const field = head?.heading;
    if (!field || field === 'tableau') continue;
    const lines = [head, ...run].filter((line) => line && !line.ruler) as Line[];
    const entries = lines.flatMap((line) => line.entries);
    const list = [fields[field] ?? []].flat();
    if (head.value) fields[field] = head.value;
    else if (PILES.includes(field)) {
      const cards = head.isTopFirst ? cardsOf(entries).reverse() : cardsOf(entries);
      fields[field] = list.concat(unseen((head.size ?? 0) - cards.length), cards);
    } else if (field === 'foundations') fields[field] = list.concat(lines.flatMap(foundationsOn));
    else {
      const skipped = Array(Math.max(0, (head.number ?? 1) - 1 - list.length)).fill(null);
      fields[field] = list.concat(
        skipped,
        entries.map(({ card }) => card ?? null),
      );
    }
  }
  return fields;
}

/** Top cards, unless the line is one foundation's own. */
function foundationsOn({ kind, entries }: Line): (string | string[])[] {
  return kind === 'foundation' ? [cardsOf(entries)] : entries.map(({ card }) => card ?? []);
}

/** Whether the game has a place for what a heading names. */
export function hasField(game: Game, field: string): boolean {
  if (field === 'base') return 'baseRank' in patternOf(game);
  if (field === 'shufflesLeft') return field in patternOf(game);
  if (field === 'cells') return cellsIn(game).length > 0;
  return !PILES.includes(field) || game.piles.includes(field);
}
