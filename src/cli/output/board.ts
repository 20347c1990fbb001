import type { Pile, PileId, Position } from '../../games/position.ts';
import { PAGE_WIDTH, pad, showCard, wrap } from './format.ts';
import { colours } from './terminal.ts';

const LABEL_WIDTH = 13;
const COLUMN_WIDTH = 6;
const NO_CARD = colours.dim('--');

type NamedPile = readonly [id: PileId, pile: Pile];

/** Any game's position, by the names of its piles: `f…` is a foundation and `t1`, `t2`… a column. */
export function showBoard(position: Position): string[] {
  const piles = Object.entries(position.piles);
  const foundations = piles.filter(([id]) => /^f[^a-z]/.test(id));
  const columns = piles.filter(([id]) => /^t\d/.test(id));
  const others = piles.filter((pile) => !foundations.includes(pile) && !columns.includes(pile));
  return [
    ...labelled('foundations', [row(foundations.map(([, pile]) => faces(pile).at(-1) ?? NO_CARD))]),
    ...labelled('columns', columnRows(columns)),
    ...others.flatMap(([id, pile]) => labelled(id, pileRows(pile))),
  ];
}

function columnRows(columns: readonly NamedPile[]): string[] {
  const cards = columns.map(([, pile]) => (pile.cards.length > 0 ? faces(pile) : [NO_CARD]));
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

function row(cells: readonly string[]): string {
  return cells
    .map((cell) => pad(cell, COLUMN_WIDTH))
    .join('')
    .trimEnd();
}

function labelled(name: string, lines: readonly string[]): string[] {
  const label = name.charAt(0).toUpperCase() + name.slice(1);
  return lines.map((line, index) => pad(index === 0 ? label : '', LABEL_WIDTH) + line);
}
