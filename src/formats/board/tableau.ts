// The ways in which some lines of cards could be a game's columns.

import type { Game } from '../../rules/game.ts';
import type { Pile, Position } from '../../rules/position.ts';
import { cardOf, columnsIn } from '../written/arrangement.ts';
import { buildsOn } from '../written/faults.ts';
import { UNKNOWN } from '../written/write.ts';
import { cardsOf, type Entry, faceDownIn } from './entries.ts';
import type { Line } from './line.ts';
import { asSpaced, type Band, type MayFollow, type Tableau, unpacked } from './rows.ts';

/** What each line of a typed table is. */
export type Lines = 'rows' | 'columns';

/** With undefined for a blank line. */
export type Run = readonly (Line | undefined)[];

export interface Shape {
  readonly lines: Lines;
  readonly tableau: Tableau;
  /** Its cards do not stand as they were typed: the rows are taken to have been closed up. */
  readonly isShifted?: boolean;
  /** There may be others that were not found. */
  readonly isUnproved?: boolean;
}

/** Enough to show that there is a doubt, and to offer a choice. */
const MOST_SHIFTED = 3;

/** `dealt` is an opening of the game, with the board's own rules and base. */
export function shapesOf(
  game: Game,
  dealt: Position,
  written: Run,
  margin: number,
  asked: Lines | undefined,
): Shape[] {
  const run = withoutFrames(written);
  const piles = columnsIn(game).map((pile) => dealt.piles[pile] as Pile);
  const count = piles.length;
  const filled = run.filter((line) => line !== undefined);
  const told = toldBy(filled, count) ?? asked;
  const listed = told === 'rows' ? [] : asColumns(run, count, asked === 'columns');
  const columns = listed.map((tableau): Shape => ({ lines: 'columns', tableau }));
  const bands = told === 'columns' ? [] : bandsOf(run, count);
  const [band, second] = bands;
  if (!band) return columns;

  if (second) {
    const parts = bands.map(
      (each) => asSpaced(each, each.ruler?.entries.length ?? count / 2, margin)[0],
    );
    const tableau = parts.flatMap((part) => part?.tableau ?? []);
    return tableau.length === count ? [...columns, { lines: 'rows', tableau }] : columns;
  }
  if (band.ruler && band.ruler.entries.length !== count) return [];
  const spaced = asSpaced(band, count, margin);
  const rows = spaced.map(({ tableau }): Shape => ({ lines: 'rows', tableau }));
  if (spaced.length > 0 && spaced.every(({ hasHoles }) => hasHoles)) return rows;
  if (spaced.some(({ isSure }) => isSure)) return [...columns, ...rows];

  const { found, isAll } = closedUp(game, dealt, piles, band.rows);
  const shifted = found.map((tableau): Shape => ({ lines: 'rows', tableau, isShifted: true }));
  return [...columns, ...rows, ...shifted].map((shape) => ({ ...shape, isUnproved: !isAll }));
}

/** Some of the tables that these rows could have been before their gaps were closed up. */
function closedUp(
  game: Game,
  dealt: Position,
  piles: readonly Pile[],
  lines: readonly Line[],
): { found: Tableau[]; isAll: boolean } {
  // Only a first row's marks for empty columns are of use here.
  const rows = lines.map(({ entries }, depth) => entries.filter(({ card }) => card || depth === 0));
  const width = rows[0]?.length ?? 0;
  const largest = piles.reduce((best, pile) =>
    pile.cards.length > best.cards.length ? pile : best,
  );
  // Most lines fit in no way, which is seen far sooner without the empty columns.
  const mayFit =
    width <= piles.length &&
    rows.every(({ length }, depth) => length <= (rows[depth - 1]?.length ?? width)) &&
    !unpacked(rows, width, inPlayOf(game, dealt, Array(width).fill(largest))).next().done;
  const isAsDealt: MayFollow = (slot, { length }, next) =>
    length < (piles[slot] as Pile).cards.length === Boolean(next);
  const found: Tableau[] = [];
  for (const mayFollow of mayFit ? [isAsDealt, inPlayOf(game, dealt, piles)] : [isAsDealt]) {
    for (const tableau of unpacked(rows, piles.length, mayFollow)) {
      if (!tableau) return { found, isAll: false };
      if (found.push(tableau) === MOST_SHIFTED) break;
    }
  }
  return { found, isAll: true };
}

/** Brackets around every line mark no card as face down, and bullets no column as empty. */
function withoutFrames(run: Run): Run {
  const filled = run.filter((line) => line && cardsOf(line.entries).length > 0) as Line[];
  const isFramed = filled.every(({ entries }) => {
    const cards = entries.filter(({ card }) => card);
    return cards[0]?.opens && cards.at(-1)?.closes;
  });
  if (!isFramed) return run;
  const plain = (entry: Entry): Entry => ({ ...entry, opens: false, closes: false });
  return run.map((line) => line && { ...line, entries: line.entries.map(plain) });
}

/** Labels say what the lines are, and so does a line for each column with some marked as empty. */
function toldBy(lines: readonly Line[], count: number): Lines | undefined {
  if (lines.some(({ kind, ruler }) => kind === 'row' || ruler)) return 'rows';
  const hasEmpty = lines.some(({ entries }) => cardsOf(entries).length === 0);
  const isListed =
    lines.length === count && (hasEmpty || lines.every(({ number }) => number !== undefined));
  return isListed || lines.some(({ kind }) => kind === 'column') ? 'columns' : undefined;
}

function asColumns(run: Run, count: number, isEveryLine: boolean): Tableau[] {
  const cardsIn = (line: Line | undefined): Entry[] =>
    line?.entries.filter(({ card }) => card) ?? [];
  const padded = (lines: Run): Tableau =>
    Array.from({ length: count }, (_, at) => cardsIn(lines[at]));
  const filled = run.filter((line) => line !== undefined);
  if (filled[0]?.number !== undefined) {
    const tableau = Array.from({ length: count }, (): Entry[] => []);
    const least = filled.some(({ number }) => number === 0) ? 0 : 1;
    let column: Entry[] | undefined;
    for (const line of filled) {
      if (line.number !== undefined) column = tableau[line.number - least];
      if (!column) return [];
      column.push(...cardsIn(line));
    }
    return [tableau];
  }
  // A blank line is an empty column, as it is to Freecell Solver, unless that makes too many.
  const lead = Math.max(0, run.findIndex(Boolean));
  const body = run.slice(lead, run.findLastIndex(Boolean) + 1);
  if (body.length > count) {
    const isSpare = filled.slice(count).every((line) => cardsIn(line).length === 0);
    return isSpare ? [padded(filled)] : [];
  }
  if (isEveryLine && run.length === count) return [padded(run)];
  // Before the first column, one blank line may be there only to set the columns off.
  const leads = [lead - 1, lead].filter((empty) => empty >= 0 && empty + body.length <= count);
  return (leads.length > 0 ? leads : [0]).map((empty) => padded([...Array(empty), ...body]));
}

/** A table that is too wide for the page comes in parts, one beneath the other. */
function bandsOf(run: Run, count: number): Band[] {
  const hasRulers = run.some((line) => line?.ruler);
  const bands: Band[] = [];
  for (const [at, line] of run.entries()) {
    if (line?.ruler) bands.push({ ruler: line, rows: [] });
    else if (line && (hasRulers || cardsOf(line.entries).length > 0)) {
      if (bands.length === 0 || (!hasRulers && !run[at - 1])) bands.push({ rows: [] });
      bands.at(-1)?.rows.push(line);
    }
  }
  if (hasRulers && bands.some(({ ruler, rows }) => !ruler || rows.length === 0)) return [];
  const isHalved =
    bands.length === 2 && bands.every(({ rows }) => rows[0]?.entries.length === count / 2);
  if (hasRulers || isHalved) return bands;
  // Blank lines that make up the very number of columns are empty ones.
  if (
    bands.length === 0 ||
    (bands.length > 1 && run.length === count && bands.some(({ rows }) => rows.length > 1))
  )
    return [];
  const rows = bands.flatMap((band) => band.rows);
  return [{ rows: withoutBullets(rows, count) }];
}

/** A dash or a tab before every row, where that makes one place too many. */
function withoutBullets(rows: Line[], count: number): Line[] {
  const isOver = rows.some(({ entries }) => entries.findLastIndex(({ card }) => card) >= count);
  if (!isOver || rows.some(({ entries }) => entries[0]?.card)) return rows;
  return withoutBullets(
    rows.map((row) => ({ ...row, entries: row.entries.slice(1) })),
    count,
  );
}

/** A column is what is left of its own deal, with cards built on that. */
function inPlayOf(game: Game, dealt: Position, piles: readonly Pile[]): MayFollow {
  return (slot, column, next) => {
    const hidden = faceDownIn(column);
    if (!next) return hidden < column.length || column.length === 0;
    const { cards, faceDown } = piles[slot] as Pile;
    const depth = column.length;
    if (faceDownIn([...column, next]) > depth) return hidden === depth && depth < faceDown;
    if (hidden === depth || game.mixesColumns || depth - hidden < cards.length - faceDown)
      return true;
    const under = column.at(-1)?.card as string;
    return under !== UNKNOWN && buildsOn(game, dealt, cardOf(next.card as string), cardOf(under));
  };
}
