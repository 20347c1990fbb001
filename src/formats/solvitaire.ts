// The files of the Solvitaire solver, which list piles from bottom to top as we do.

import { GAMES, parseGame } from '../games/registry.ts';
import { fault, mustBe } from '../input/error.ts';
import type { Fields } from '../input/typed.ts';
import type { Game } from '../rules/game.ts';
import * as inputWords from '../text/compiled/input.ts';
import * as words from '../text/compiled/records.ts';
import type { RecordDefaults } from './record.ts';
import { switchesIn, withSwitches } from './rule-fields.ts';
import { columnsIn } from './written/arrangement.ts';
import { isBlank } from './written/cards.ts';
import { hidesColumns, UNKNOWN } from './written/write.ts';

export const COLUMNS_FIELD = 'tableau piles';

/** The games that its files are read for, each with the rules that Solvitaire plays it by. */
const OWN_RULES: Readonly<Record<string, string>> = {
  canfield: 'traditional',
  klondike: 'draw-three',
  freecell: 'standard',
};
const LETTER_OF_NUMBER: Readonly<Record<string, string>> = { 1: 'A', 11: 'J', 12: 'Q', 13: 'K' };
/** How Solvitaire prints a card that lies face down. */
const HIDDEN = '##';

/** The file as a record with bare fields. Unless a game is named, the number of columns tells which. */
export function fromSolvitaire(file: Fields, defaults: RecordDefaults): Fields {
  const { [COLUMNS_FIELD]: columns, ...rest } = file;
  if (!Array.isArray(columns)) throw mustBe(`"${COLUMNS_FIELD}"`, inputWords.aList, columns);
  const game = gameOf(columns.length, file.game, defaults.game);
  const isRuled = defaults.rules !== undefined && game.id === (defaults.game ?? game.id);
  const piles = columns.map(cardsOf);
  const faceDown = piles.map(faceDownIn);
  const foundations = [cardsOf(file.foundations)].flat();
  const suitOf = (card: unknown): string => `${card}`.trim().slice(-1).toUpperCase();
  const suits = [...new Set(foundations.map(suitOf))];
  return {
    ...rest,
    game: game.id,
    rules:
      file.rules ??
      (isRuled ? undefined : withSwitches(game, OWN_RULES[game.id], switchesIn(file))),
    tableau: piles,
    // A deal all in capitals marks no card as face down, and lies as dealt.
    ...(hidesColumns(game) && faceDown.some(Boolean) && { faceDown }),
    // Every card is listed, so even a lone one is a whole foundation and not just its top.
    foundations: suits
      .slice(0, 5)
      .map((suit) => foundations.filter((card) => suitOf(card) === suit)),
    cells: Array.isArray(file.cells) ? file.cells.map(cardsOf) : file.cells,
    ...Object.fromEntries(['reserve', 'stock', 'waste'].map((name) => [name, cardsOf(file[name])])),
  };
}

function gameOf(columns: number, named: unknown, chosen: string | undefined): Game {
  const usual = parseGame(chosen);
  const fitting = [usual, ...GAMES.filter(({ id }) => id in OWN_RULES)].find(
    (game) => columnsIn(game).length === columns,
  );
  const game = named == null ? (fitting ?? usual) : parseGame(named);
  if (!(game.id in OWN_RULES)) throw fault(words.notForSolvitaire(game));
  return game;
}

/** Solvitaire reads flat lists, but writes some as lists of piles, with "" for an empty pile. */
function cardsOf(pile: unknown): unknown {
  if (isBlank(pile)) return [];
  const cards = Array.isArray(pile) ? pile.flat() : typeof pile === 'string' ? [pile] : undefined;
  return cards?.filter((card) => card !== '').map(readCard) ?? pile;
}

/** Solvitaire also takes numbers for the Ace and the courts: 1H, 13H. */
function readCard(card: unknown): unknown {
  if (typeof card !== 'string') return card;
  return card === HIDDEN ? UNKNOWN : card.replace(/^\d+/, (rank) => LETTER_OF_NUMBER[rank] ?? rank);
}

/** A suit in a small letter lies face down, as does all that is beneath it. A top card never does. */
function faceDownIn(pile: unknown): number {
  if (!Array.isArray(pile)) return 0;
  return pile.slice(0, -1).findLastIndex((card) => /[cdhs?]\s*$/.test(`${card}`)) + 1;
}
