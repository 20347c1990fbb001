// Checks what a reason claims in any of the relatives against the plain rules.
import { expect } from 'vitest';
import { isWon, legalMoves, play } from '../../../src/index.ts';
import { namedCards, turnsIn } from './true-reason.ts';

const face = (id) => id?.slice(0, 2);
const ids = (at, pile) => at.piles[pile].cards.map(({ id }) => id);
const top = (at, pile) => face(ids(at, pile).at(-1));
const pileOf = (at, card) => Object.keys(at.piles).find((pile) => ids(at, pile).includes(card));
const isUp = (pile) => pile[0] === 'f';

/** Where a card of this face can go, now or after turning the stock. */
function targets(start, named) {
  const found = [];
  let at = start;
  for (let turn = 0; turn < 64; turn++) {
    const moves = legalMoves(at);
    for (const move of moves.filter((each) => each.startsWith(named))) {
      found.push(move.split('-')[1]);
    }
    const next = moves.find((move) => move === 'draw' || move === 'redeal');
    if (!next) break;
    at = play(at, next);
  }
  return found;
}

const CLAIMS = [
  [/^Wins the game$/, ({ after }) => isWon(after)],
  [
    /^Crosses over/,
    ({ from, to, named }) => isUp(from) && isUp(to) && [undefined, to[1]].includes(named?.[1]),
  ],
  [/^Lets the other/, ({ after, to }) => isUp(to) && ids(after, to).length === 1],
  [/^Leaves one card fewer/, ({ to }) => isUp(to)],
  [/follow it up$/, ({ after, to, named }) => isUp(to) && targets(after, named).some(isUp)],
  [
    /^Turns up a hidden card$/,
    ({ before, after, from }) => after.piles[from].faceDown < before.piles[from].faceDown,
  ],
  [
    /^Uncovers .*, which can go up$/,
    ({ after, from, named }) => top(after, from) === named && targets(after, named).some(isUp),
  ],
  [
    /^Uncovers .*, which can move next$/,
    ({ after, from, named }) => top(after, from) === named && targets(after, named).length > 0,
  ],
  [
    /^Uncovers .* to hold/,
    ({ after, from, named, second }) =>
      top(after, from) === named && targets(after, second).includes(from),
  ],
  [/^Uncovers the \S+$/, ({ after, from, named }) => top(after, from) === named],
  [
    /^Frees a (cell|column)|^Empties a pile$/,
    ({ after, from, named }) =>
      !top(after, from) && (!named || targets(after, named).includes(from)),
  ],
  [/^Makes a place for/, ({ after, to, named }) => targets(after, named).includes(to)],
  [/^Digs towards/, ({ after, from, named }) => ids(after, from).map(face).includes(named)],
  [/^Takes a card out of the waste$/, ({ from }) => from === 'waste'],
  [/^Brings a card back down/, ({ from, to }) => isUp(from) && !isUp(to)],
];

export function expectTrueReason(before, move, reason) {
  const [named, second] = namedCards(reason);
  const [card, target] = move.split('-');
  const after = play(before, move);
  if (move === 'shuffle') {
    expect(reason).toMatch(/^Shuffle/);
    if (named) expect(Object.keys(after.piles).map((pile) => top(after, pile))).toContain(named);
  } else if (!target) {
    const turns = turnsIn(reason);
    expect(turns[0]).toBe(move);
    if (named) expect(top(turns.reduce(play, before), 'waste'), reason).toBe(named);
  } else {
    const [from, to] = [pileOf(before, card), pileOf(after, card)];
    const [, holds] = CLAIMS.find(([pattern]) => pattern.test(reason)) ?? [];
    expect(holds?.({ before, after, from, to, named, second }), `${move}: ${reason}`).toBe(true);
  }
}
