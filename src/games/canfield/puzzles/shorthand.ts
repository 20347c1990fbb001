// Most moves of a puzzle's record are draws, so a row of them is written as its length.

import { DRAW } from '../../../rules/stock.ts';

export function writeMoves(moves: readonly string[]): string {
  const rows = new RegExp(`${DRAW.action}( ${DRAW.action})*`, 'g');
  return moves.join(' ').replace(rows, (row) => `${row.split(' ').length}`);
}

export function readMoves(text: string): string[] {
  return text
    .split(' ')
    .flatMap((word) => (/^\d+$/.test(word) ? Array<string>(Number(word)).fill(DRAW.action) : word));
}
