// What the checkers know of a game. It is all asked of the plain rules, and none of it of the coach.
import { parseGame } from '../../../src/games/registry.ts';
import { replay } from '../../../src/index.ts';

export const gameOf = (at) => parseGame(at.game);
export const play = (at, move) => gameOf(at).play(at, move).position;
export const isUp = (pile = '') => /^f[CDHS]/.test(pile);
export const isColumn = (pile = '') => /^t\d/.test(pile);
export const isCell = (pile = '') => /^c\d/.test(pile);
export const isTalon = (pile) => pile === 'stock' || pile === 'waste';
export const ids = (at, pile) => at.piles[pile]?.cards.map(({ id }) => id) ?? [];
export const top = (at, pile) => at.piles[pile]?.cards.at(-1)?.id;
export const pilesOf = (at, test) => Object.keys(at.piles).filter((pile) => test(pile));
export const emptyIn = (at, test) => pilesOf(at, test).filter((pile) => !top(at, pile)).length;
export const roomIn = (at) => emptyIn(at, isColumn) + emptyIn(at, isCell);
export const allCards = (at) => Object.values(at.piles).flatMap(({ cards }) => cards);
export const pileOf = (at, card) =>
  Object.keys(at.piles).find((pile) => at.piles[pile].cards.some(({ id }) => id === card));

export function along(from, line) {
  const positions = [from];
  for (const move of line) positions.push(play(positions.at(-1), move));
  return positions;
}

/** A record's moves, and its position at the start and after each. */
export function playedOf(record) {
  const opening = replay({ ...record, moves: [] }).position;
  const moves = record.moves.map(gameOf(opening).parseMove);
  return { history: along(opening, moves), moves };
}

/** A line's card moves, each with the positions on either side and the card that it goes `on`. */
export function usesOf(from, line) {
  const positions = along(from, line);
  return line.flatMap(({ card, to }, at) => {
    const [before, after] = positions.slice(at);
    return card ? { card, to, from: pileOf(before, card), on: top(before, to), before, after } : [];
  });
}

/** The cards that have not lain face up in any of these positions. */
export function unseenIn(history) {
  const unseen = new Set(allCards(history[0]).flatMap(({ id, isSeen }) => (isSeen ? [] : id)));
  for (const { piles } of history)
    for (const { cards, faceDown } of Object.values(piles))
      for (const { id } of cards.slice(faceDown)) unseen.delete(id);
  return unseen;
}

const TURNS = ['draw', 'redeal'].map((action) => ({ kind: 'pile', pile: 'stock', action }));

/** The position, and each that turning the stock leads to until it comes round or is refused. */
export function* turned(from) {
  const met = new Set();
  for (let at = from; ; ) {
    const key = `${at.piles.stock?.cards.length} ${at.pass}`;
    if (met.has(key)) return;
    met.add(key);
    yield at;
    const turn = TURNS[top(at, 'stock') ? 0 : 1];
    if (!at.piles.stock || gameOf(at).refusal(at, turn)) return;
    at = play(at, turn);
  }
}

export const comesUp = (at, card) => [...turned(at)].some((each) => top(each, 'waste') === card);

export function drawsThree(at) {
  const stock = { cards: allCards(at).slice(0, 3), faceDown: 3 };
  const piles = { ...at.piles, stock, waste: { cards: [], faceDown: 0 } };
  return ids(play({ ...at, piles }, TURNS[0]), 'waste').length === 3;
}

const cardOf = (at, card) => allCards(at).find(({ id }) => id === card);

/** The piles, of these, that would take a card if it lay on the waste. */
export function placesFor(at, card, piles) {
  const waste = { cards: [{ ...cardOf(at, card), id: 'trial' }], faceDown: 0 };
  const trial = { ...at, piles: { ...at.piles, waste } };
  return piles.filter((to) => !gameOf(at).refusal(trial, { kind: 'card', card: 'trial', to }));
}

export const fitsUp = (at, card) => placesFor(at, card, pilesOf(at, isUp)).length > 0;

export function buildsOn(at, card, holder) {
  const piles = { ...at.piles, t1: { cards: [cardOf(at, holder)], faceDown: 0 } };
  return placesFor({ ...at, piles }, card, ['t1']).length > 0;
}

/** By the table of goals in docs/developers/hints.md. `card` is an id. */
export function isReached({ kind, card, copies, pile, faceDown, empty }, at) {
  const hasCopy = (foundation) => ids(at, foundation).some((id) => isCopy(id, card));
  switch (kind) {
    case 'reserve':
    case 'gap':
      return (
        !ids(at, 'reserve').includes(card) ||
        (top(at, 'reserve') === card && emptyIn(at, isColumn) > 0)
      );
    case 'play':
      return !isTalon(pileOf(at, card));
    case 'foundation':
    case 'up':
      return pilesOf(at, (id) => isUp(id) && id[1] === card[1]).filter(hasCopy).length >= copies;
    case 'hidden': {
      const left = at.piles[pile].faceDown;
      return left <= faceDown && (left === 0 || ids(at, pile)[left] !== card);
    }
    case 'column':
    case 'cell':
      return emptyIn(at, kind === 'cell' ? isCell : isColumn) >= empty;
    default:
      throw new Error(`no such goal as ${kind}`);
  }
}

export const isCopy = (one, other) => one.slice(0, 2) === other.slice(0, 2);

const PILE_KEYS = new WeakMap();

/** The same when columns, or cells, have only changed places. */
function shapeOf({ piles, ...counters }) {
  const keys = Object.entries(piles).map(([id, pile]) => {
    if (!PILE_KEYS.has(pile))
      PILE_KEYS.set(pile, `${pile.faceDown}${pile.cards.map((card) => card.id).join('')}`);
    return (isColumn(id) || isCell(id) ? id[0] : id) + PILE_KEYS.get(pile);
  });
  return `${keys.sort()} ${Object.values(counters)}`;
}

const MOST_POSITIONS = 150_000;

/**
 * Tries every line of up to so many `moves`, with any turning, that neither moves nor builds on a
 * `barred` card. Returns the first whose last move passes `isEnd`, or 'none', or 'too many'.
 */
export function searchLines(from, limits, isEnd) {
  const { moves, barred = new Set(), areShufflesFree = false, stopsAtNew = false } = limits;
  const game = gameOf(from);
  if (isEnd(from, from)) return [];
  const lengths = new Map([[shapeOf(from), 0]]);
  let level = [{ at: from, line: [] }];
  for (let length = 0; length < moves && level.length > 0; length++) {
    const next = [];
    for (const { at, line } of level) {
      if (lengths.size > MOST_POSITIONS) return 'too many';
      for (const [before, move] of choicesAt(at, barred, stopsAtNew)) {
        const after = play(before, move);
        const longer = [...line, game.makeMove(move)];
        if (isEnd(after, before)) return longer;
        if (stopsAtNew && hiddenIn(after) < hiddenIn(before)) continue;
        const isFree = areShufflesFree && !move.card;
        const [shape, reached] = [shapeOf(after), isFree ? length : length + 1];
        if (lengths.get(shape) <= reached) continue;
        lengths.set(shape, reached);
        (isFree ? level : next).push({ at: after, line: longer });
      }
    }
    level = next;
  }
  return 'none';
}

export const hiddenIn = (at) =>
  pilesOf(at, (pile) => pile !== 'stock').reduce((sum, pile) => sum + at.piles[pile].faceDown, 0);

/** Turning changes nothing for the other piles, so only the waste's card is tried after it. */
function* choicesAt(from, barred, stopsAtNew) {
  const game = gameOf(from);
  for (const at of turned(from)) {
    const waste = top(at, 'waste');
    if (at !== from && stopsAtNew && barred.has(waste)) return;
    if (at !== from && (!waste || barred.has(waste))) continue;
    for (const move of game.moves(at)) {
      if (move.pile === 'stock' || (move.pile && stopsAtNew)) continue;
      if (at !== from && move.card !== waste) continue;
      if (!barred.has(move.card) && !barred.has(top(at, move.to))) yield [at, move];
    }
  }
}
