import { SUITS } from '../../cards/card.ts';
import { type Arrangement, dealsBase } from '../../formats/written/arrangement.ts';
import { parseGame } from '../../games/registry.ts';
import { declarationOf, type Role } from '../../rules/piles.ts';
import { faceUpPile, type Pile, type PileId, type Position } from '../../rules/position.ts';
import { rankIndex } from '../../text/say.ts';
import { PAGE_WIDTH, pad, showCard, widthOf, wrap } from './format.ts';
import { colours } from './terminal.ts';

const LABEL_WIDTH = 13;
const COLUMN_WIDTH = 6;
const NO_CARD = colours.dim('--');

type NamedPile = readonly [id: PileId, pile: Pile];

/** Any game's position, by the roles of its piles. The reader of boards reads it back. */
export function showPosition(position: Position): string[] {
  const piles = Object.entries(position.piles);
  const withRole = (...roles: Role[]): NamedPile[] =>
    piles.filter(([id]) => roles.includes(declarationOf(id).role));
  const { baseRank, shufflesLeft } = position as Omit<Arrangement, 'piles'>;
  const hasBase = baseRank && dealsBase(parseGame(position.game));
  return [
    ...labelled('foundations', foundationRows(withRole('foundation'))),
    ...labelled('base', hasBase ? [rankIndex(baseRank)] : []),
    ...labelled('cells', columnRows(withRole('cell'))),
    ...labelled('columns', columnRows(withRole('column'))),
    ...withRole('stock', 'waste', 'reserve').flatMap(([id, pile]) => labelled(id, pileRows(pile))),
    ...labelled('pass', position.pass ? [`${position.pass}`] : []),
    ...labelled('shuffles', shufflesLeft === undefined ? [] : [`${shufflesLeft} left`]),
  ];
}

/** Their top cards. With two decks each is listed whole, since only that tells which copy lies where. */
function foundationRows(foundations: readonly NamedPile[]): string[] {
  if (foundations.length > SUITS.length)
    return foundations.map(
      ([id, pile]) => pad(colours.dim(id), COLUMN_WIDTH) + (faces(pile).join(' ') || NO_CARD),
    );
  return columnRows(foundations.map(([id, { cards }]) => [id, faceUpPile(cards.slice(-1))])).slice(
    1,
  );
}

/** Columns that are too many for the page are shown half at a time. */
function columnRows(columns: readonly NamedPile[]): string[] {
  if (columns.length === 0) return [];
  if (LABEL_WIDTH + columns.length * COLUMN_WIDTH > PAGE_WIDTH) {
    const half = Math.ceil(columns.length / 2);
    return [...columnRows(columns.slice(0, half)), '', ...columnRows(columns.slice(half))];
  }
  const cards = columns.map(([, pile]) => (pile.cards.length > 0 ? faces(pile) : [NO_CARD]));
  const width = Math.max(COLUMN_WIDTH, ...cards.flat().map((card) => widthOf(card) + 1));
  const row = (cells: readonly string[]): string => cells.map((cell) => pad(cell, width)).join('');
  const height = Math.max(...cards.map((column) => column.length));
  return [
    row(columns.map(([id]) => colours.dim(id))),
    ...Array.from({ length: height }, (_, depth) => row(cards.map((pile) => pile[depth] ?? ''))),
  ];
}

/** From bottom to top, so that the card in play comes last. */
function pileRows(pile: Pile): string[] {
  return pile.cards.length > 0 ? wrap(faces(pile), PAGE_WIDTH - LABEL_WIDTH) : [NO_CARD];
}

/** One pair of brackets goes around the cards that lie face down. */
function faces({ cards, faceDown }: Pile): string[] {
  return cards.map((card, index) => {
    if (index >= faceDown) return showCard(card);
    return colours.dim(
      `${index === 0 ? '[' : ''}${showCard(card)}${index === faceDown - 1 ? ']' : ''}`,
    );
  });
}

function labelled(name: string, lines: readonly string[]): string[] {
  const label = name.charAt(0).toUpperCase() + name.slice(1);
  return lines.map((line, index) => (pad(index === 0 ? label : '', LABEL_WIDTH) + line).trimEnd());
}
