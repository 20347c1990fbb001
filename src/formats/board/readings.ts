// Tries a board as each game, in rows and in columns, and never picks between two that are possible.

import { DECK } from '../../cards/card.ts';
import { GAMES } from '../../games/registry.ts';
import { attempt, fault, faultAt, InputError } from '../../input/error.ts';
import type { Fields } from '../../input/typed.ts';
import type { Game } from '../../rules/game.ts';
import type { Position } from '../../rules/position.ts';
import { parseRules } from '../../rules/rule-sets.ts';
import * as words from '../../text/compiled/boards.ts';
import type { Message } from '../../text/message.ts';
import { dealtAs } from '../deal.ts';
import { withSwitches } from '../rule-fields.ts';
import { columnsIn, patternOf, positionFrom } from '../written/arrangement.ts';
import { faultsOf } from '../written/faults.ts';
import { readArrangement } from '../written/read.ts';
import { hasField, type Parts, partsOf, type Section } from './board.ts';
import { cardsOf, faceDownIn } from './entries.ts';
import { type Lines, type Shape, shapesOf } from './tableau.ts';
import { type Tally, tally } from './tally.ts';
import type { Title } from './title.ts';

export interface ReadingOptions {
  /** What applies where a record names no game. */
  readonly game?: string;
  readonly rules?: string;
  /** What each line of a typed table is, where its labels do not say. Rows then stand as they are spaced. */
  readonly lines?: Lines;
}

export interface Board {
  readonly title: Title;
  readonly sections: readonly Section[];
}

export interface Reading {
  readonly game: Game;
  readonly lines: Lines;
  /** As a record. */
  readonly fields: Fields;
  /** Only if it is a possible one. */
  readonly position?: Position;
  readonly baseDoubt?: Tally['baseDoubt'];
}

/** What a text leaves open: its game, what its lines are, where its rows have gaps, what a blank line is, or its base. */
export type Doubt = 'game' | 'lines' | 'gaps' | 'blank' | 'base';

/** One reading, which may still have a fault, or else those between which the text does not tell. */
export interface Verdict {
  readonly readings: readonly [Reading, ...Reading[]];
  readonly doubt?: Doubt;
}

interface Judged extends Reading, Pick<Shape, 'isShifted' | 'isUnproved'> {
  readonly faults: number;
  /** Any order of cards would have passed, so being possible shows nothing. */
  readonly isUnchecked: boolean;
}

interface Fit extends Tally {
  readonly game: Game;
  judge(): Judged[];
}

/** Throws InputError if the lines fit no game. */
export function readBoard(board: Board, options: ReadingOptions): Verdict {
  const { title, sections } = board;
  const splits = [...partsOf(sections)];
  const { fields } = splits[0] as Parts;
  const games = gamesWith(fields);
  const fitsOf = (some: readonly Game[]): Fit[] =>
    some.flatMap((game) => fitOf(game, board, splits, options) ?? []);
  const titled = fitsOf(games.filter((game) => game === title.game && title.isFirm));
  const counted = games.filter((game) => splits.some((parts) => tally(game, parts).off === 0));
  const whole = (titled.length > 0 ? titled : fitsOf(counted)).filter(({ off }) => off === 0);
  const chosen = title.game ?? games.find(({ id }) => id === options.game);
  const possible = whole.flatMap((fit) => fit.judge()).filter(({ position }) => position);
  const isUnderWay = ['foundations', 'cells', 'waste'].some((field) => field in fields);
  const [first, ...others] = narrow(possible, chosen, isUnderWay, options.lines);
  if (!first) {
    // Far too few cards for two decks may fit such a game's many columns, but were not meant for it.
    const isMeant = ({ game, off }: Fit): boolean =>
      game === chosen || game.cards === DECK.length || off < DECK.length / 2;
    const fits = titled.length > 0 ? titled : fitsOf(games).filter(isMeant);
    if (fits.length === 0) throw fault(misshapen(games.length === 1 ? games[0] : chosen));
    const reading = likeliest(fits, chosen);
    if (reading.baseDoubt) throw fault(words.noBase);
    return { readings: [reading] };
  }
  const readings = [first, ...others] as const;
  const isGuess = first.isUnchecked && first.game !== chosen && whole.length > 1;
  if (isGuess && splits[0]?.run.filter(Boolean).length === 1 && !isUnderWay)
    throw fault(words.noShape);
  if (isGuess || others.some(({ game }) => game !== first.game)) return { readings, doubt: 'game' };
  if (first.baseDoubt && others.length === 0) return { readings, doubt: 'base' };
  if (others.some(({ lines }) => lines !== first.lines)) return { readings, doubt: 'lines' };
  if (others.length > 0 && first.lines === 'columns') return { readings, doubt: 'blank' };
  const isUnproved = first.isUnproved && !options.lines && !first.fields.layout;
  return { readings, doubt: others.length > 0 || isUnproved ? 'gaps' : undefined };
}

/** Whether a board accounts for every card of some game. */
export function isWhole(board: Board, options: ReadingOptions): boolean {
  const parts = partsOf(board.sections).next().value as Parts;
  const cards = cardsOf(parts.run.flatMap((line) => line?.entries ?? []));
  const isOnePack = cards.length === DECK.length && DECK.every(({ id }) => cards.includes(id));
  const isCounted = (game: Game): boolean => {
    const { off, implied } = tally(game, parts);
    return off === 0 && !implied;
  };
  if (cards.length === 0 || !gamesWith(parts.fields).some(isCounted)) return false;
  // Part of a larger game could have as many.
  if (isOnePack) return true;
  const readings = attempt(() => readBoard(board, options))?.readings ?? [];
  return readings.some(({ game, position }) => position && isCounted(game));
}

function gamesWith(fields: Fields): readonly Game[] {
  const games = GAMES.filter((game) => Object.keys(fields).every((field) => hasField(game, field)));
  // Some programs print every heading, whatever the game.
  return games.length > 0 ? games : GAMES;
}

function misshapen(game: Game | undefined): Message {
  return game
    ? words.notItsShape({ name: game.name, count: columnsIn(game).length })
    : words.noShape;
}

/** Drops the readings that the text, or whoever asks, has ruled out. */
function narrow(
  possible: Judged[],
  chosen: Game | undefined,
  isUnderWay: boolean,
  lines: Lines | undefined,
): Judged[] {
  let left = possible;
  const prefer = (test: (reading: Judged) => unknown): void => {
    if (left.some(test)) left = left.filter(test);
  };
  // Cards that lie exactly as dealt, with no sign of play, are a deal.
  if (left.some(({ fields }) => fields.layout))
    prefer(({ fields, isUnchecked }) => fields.layout || (isUnderWay && !isUnchecked));
  prefer(({ game }) => game === chosen);
  if (lines) prefer(({ isShifted }) => !isShifted);
  return left;
}

/** The reading whose fault is best told: that of the right pack, with the fewest. */
function likeliest(fits: readonly Fit[], chosen: Game | undefined): Reading {
  const scored = fits.flatMap(({ game, off, implied, baseDoubt, judge }) =>
    judge().map((reading) => {
      const empty = (reading.fields.position as { tableau: string[][] }).tableau.filter(
        ({ length }) => length === 0,
      ).length;
      const doubts = Number(reading.isUnchecked) + Number(Boolean(implied)) + off / 13 + empty / 8;
      const faults = baseDoubt === 'unknown' ? 1 : reading.faults;
      return { reading, score: faults + doubts - (game === chosen ? 1 : 0) };
    }),
  );
  return scored.reduce((best, each) => (each.score < best.score ? each : best)).reading;
}

function fitOf(
  game: Game,
  board: Board,
  splits: readonly Parts[],
  options: ReadingOptions,
): Fit | undefined {
  const named = rulesNamed(game, board.title, options);
  // Rules that are not this game's are refused later, should it be the one.
  const rules = attempt(() => parseRules(game, named ?? options.rules).id) ?? game.ruleSets[0].id;
  const lines = board.sections.flatMap(({ head, run }) => [head, ...run]);
  const heads = lines.flatMap((line) => (line?.heading ? line.indent : []));
  const margin = heads.length > 0 ? Math.min(...heads) : 0;
  for (const parts of splits) {
    const counted = tally(game, parts);
    const dealt = { ...patternOf(game, rules), baseRank: counted.baseRank };
    const shapes = shapesOf(game, dealt, parts.run, margin, options.lines);
    if (shapes.length === 0) continue;
    // In a table of our own, a card without brackets lies face up.
    const isPrinted = parts.run.some((line) => line?.ruler === 'ids');
    const judge = (): Judged[] =>
      distinct(shapes).map(({ tableau, ...shape }) => {
        const isMarked = isPrinted || tableau.flat().some(({ opens, closes }) => opens || closes);
        const faceDown = tableau.map(faceDownIn);
        const piles = { ...(isMarked && { faceDown }), ...parts.fields, ...counted.implied };
        const written = { ...piles, tableau: tableau.map(cardsOf) };
        const { start, ...found } = judgeWritten(game, rules, written, board.title);
        const isUnchecked = Boolean(game.mixesColumns) && !start.layout && !faceDown.some(Boolean);
        const fields = { game: game.id, ...(named && { rules: named }), ...start };
        return { ...shape, ...found, game, fields, isUnchecked, baseDoubt: counted.baseDoubt };
      });
    return { ...counted, game, judge };
  }
  return undefined;
}

/** The rules that a title gives, if it is about this game. */
export function rulesNamed(game: Game, title: Title, options: ReadingOptions): string | undefined {
  if (title.game && title.game !== game) return undefined;
  if (!title.switches || !game.switches) return title.rules;
  const given = attempt(() => parseRules(game, options.rules).id);
  return withSwitches(game, title.rules ?? given, title.switches);
}

function distinct(shapes: readonly Shape[]): Shape[] {
  const keys = shapes.map(({ tableau }) => tableau.map((column) => `${cardsOf(column)}`).join('|'));
  return shapes.filter((_, at) => keys.indexOf(keys[at] as string) === at);
}

/** `start` is what a record would say: the deal if the cards lie as dealt, or else the position. */
function judgeWritten(
  game: Game,
  rules: string,
  written: Fields,
  { isOwn, deal }: Title,
): Pick<Judged, 'position' | 'faults'> & { readonly start: Fields } {
  const arrangement = attempt(() => readArrangement(game, rules, written));
  const faults = arrangement ? [...faultsOf(game, arrangement)].length : game.piles.length;
  const position = arrangement && faults === 0 ? positionFrom(game, arrangement) : undefined;
  const layout = position && dealtAs(game, position);
  const isNumbered = isOwn && deal && JSON.stringify(game.deal(deal)) === JSON.stringify(layout);
  const start = layout ? { layout, ...(isNumbered && { deal }) } : { position: written };
  return { start, position, faults };
}

/** A text that is a possible position in more than one way. */
export class AmbiguousError extends InputError {
  readonly place: Message;
  readonly doubt: Doubt;
  readonly readings: readonly Reading[];

  constructor(place: Message, doubt: Doubt, readings: readonly Reading[]) {
    const games = [...new Set(readings.map(({ game }) => game.name))];
    super(faultAt(place, words.ambiguous({ doubt, games })).message);
    [this.place, this.doubt, this.readings] = [place, doubt, readings];
  }
}

/** Adds to a doubt the options that settle it, as `spell` writes them. */
export function withRemedy(
  error: unknown,
  spell: (option: string, value: string) => string,
): unknown {
  if (!(error instanceof AmbiguousError) || error.doubt === 'blank' || error.doubt === 'base')
    return error;
  const { doubt, readings } = error;
  const choices = readings.map(({ game, lines }) =>
    doubt === 'game' ? spell('game', game.id) : spell('lines', lines),
  );
  error.message += `. ${doubt === 'gaps' ? 'If they stand as typed, pass' : 'Pass'} ${[...new Set(choices)].join(' or ')}`;
  return error;
}
