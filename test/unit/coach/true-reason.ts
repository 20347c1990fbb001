// Checks the reason for a move, and the aim of a line, against the plain rules of any game.
import {
  allCards,
  along,
  buildsOn,
  comesUp,
  drawsThree,
  emptyIn,
  fitsUp,
  gameOf,
  ids,
  isCell,
  isColumn,
  isCopy,
  isReached,
  isTalon,
  isUp,
  pileOf,
  placesFor,
  play,
  top,
  turned,
  usesOf,
} from './plain.ts';
import { holds, namedCards, numberOf } from './wording.ts';

const SUITS = { clubs: 'C', diamonds: 'D', hearts: 'H', spades: 'S' };
export const isRole = (role, pile) => (role === 'cell' ? isCell(pile) : isColumn(pile));

const movesOf = (at, card) =>
  gameOf(at)
    .moves(at)
    .filter((move) => move.card === card);
const uncovers = ({ before, after, from, a }) =>
  top(after, from) === a && ids(before, from).indexOf(a) >= before.piles[from].faceDown;
const turnsUp = ({ before, after, from }) =>
  after.piles[from].faceDown < before.piles[from].faceDown;
const goesUp = ({ from, to }) => isUp(to) && !isUp(from);
const empties = ({ before, from, card }) => ids(before, from)[0] === card;
const tenantsOf = ({ after, card }) =>
  allCards(after).filter(({ id }) => !isUp(pileOf(after, id)) && buildsOn(after, id, card));
/** Whether the rest of the line makes such a move with the card, or turning alone allows one. */
const isUsed = ({ after, later }, card, test) =>
  later.some((use) => use.card === card && test(use)) ||
  [...turned(after)].some((at) => usesAt(at, card).some(test));
const usesAt = (at, card) => movesOf(at, card).flatMap((move) => usesOf(at, [move]));

const OF_A_CARD_MOVE = [
  [/^Wins the game$/, ({ after }) => gameOf(after).isWon(after)],
  [/^Turns up the next card of the reserve$/, (f) => f.from === 'reserve' && turnsUp(f)],
  [
    /^Frees the next card of the reserve$/,
    (f) => f.from === 'reserve' && !empties(f) && !turnsUp(f),
  ],
  [/^Plays the last card of the reserve$/, (f) => f.from === 'reserve' && empties(f)],
  [/^Turns up a hidden card$/, turnsUp],
  [
    /^Frees a column for the reserve’s @$/,
    (f) =>
      top(f.before, 'reserve') === f.a && isColumn(f.from) && empties(f) && (f.on || isUp(f.to)),
  ],
  [
    /^Lets the reserve’s @ go up$/,
    ({ before, after, a }) =>
      top(before, 'reserve') === a && fitsUp(after, a) && !fitsUp(before, a),
  ],
  [
    /^Makes a place for the reserve’s @$/,
    ({ before, after, a }) =>
      top(before, 'reserve') === a && !movesOf(before, a)[0] && movesOf(after, a)[0],
  ],
  [
    /^Starts the foundation of (\w+)$/,
    (f, suit) => goesUp(f) && !f.on && f.card[1] === SUITS[suit],
  ],
  [/^Adds to the foundation of (\w+)$/, (f, suit) => goesUp(f) && f.on?.[1] === SUITS[suit]],
  [
    /^Completes a foundation of (\w+)$/,
    (f, suit) => goesUp(f) && ids(f.after, f.to).length === 13 && f.card[1] === SUITS[suit],
  ],
  [
    /^Lets the @ follow it up$/,
    (f) =>
      isUp(f.to) && placesFor(f.after, f.a, [f.to])[0] && isUsed(f, f.a, ({ to }) => to === f.to),
  ],
  [
    /^Makes a place for the @$/,
    (f) => isColumn(f.to) && isUsed(f, f.a, ({ on }) => on === top(f.after, f.to)),
  ],
  [/^Uncovers the @$/, uncovers],
  [
    /^Uncovers the @, which can go up$/,
    (f) => uncovers(f) && movesOf(f.after, f.a).some(({ to }) => isUp(to)),
  ],
  [/^Uncovers the @, which can move next$/, (f) => uncovers(f) && movesOf(f.after, f.a)[0]],
  [
    /^Uncovers the @, which is needed soon$/,
    (f) => uncovers(f) && f.later.some(({ card }) => card === f.a),
  ],
  [/^Uncovers the @ to hold the @$/, (f) => uncovers(f) && isUsed(f, f.b, ({ on }) => on === f.a)],
  [
    /^Puts it in order on the @, and uncovers the @$/,
    (f) => f.on === f.a && uncovers({ ...f, a: f.b }) && !buildsOn(f.after, f.card, f.b),
  ],
  [
    /^Frees a (cell|column) for the @$/,
    (f, role) =>
      isRole(role, f.from) && empties(f) && isUsed(f, f.a, ({ to, on }) => to === f.from && !on),
  ],
  [/^Frees a cell$/, ({ before, after }) => emptyIn(after, isCell) > emptyIn(before, isCell)],
  [/^Empties a pile$/, ({ before, after }) => emptyIn(after, isColumn) > emptyIn(before, isColumn)],
  [
    /^Digs towards the @$/,
    ({ after, from, later, a }) =>
      isColumn(from) &&
      pileOf(after, a) === from &&
      later.some(({ card, on }) => card === a || on === a),
  ],
  [
    /^Shifts the threes in the stock, so that the @ will come up$/,
    ({ before, after, from, a }) =>
      from === 'waste' && drawsThree(before) && !comesUp(before, a) && comesUp(after, a),
  ],
  [
    /^No card is left that could go on it, so it is not needed below$/,
    (f) => goesUp(f) && !tenantsOf(f)[0],
  ],
  [
    /^Any card that could go on it can go up instead$/,
    (f) => goesUp(f) && tenantsOf(f).every(({ id }) => fitsUp(f.after, id)),
  ],
  [
    /^Plays it now, before the next draw covers it$/,
    ({ before, from }) => from === 'waste' && top(before, 'stock'),
  ],
  [/^Takes a card out of the waste$/, ({ from }) => from === 'waste'],
  [/^Brings a card back down, to build on it$/, ({ from, to }) => isUp(from) && isColumn(to)],
  [/^Crosses over to the other foundation$/, ({ from, to }) => isUp(from) && isUp(to)],
  [
    /^Crosses over, to make way for the @$/,
    (f) => isUp(f.from) && isUp(f.to) && isUsed(f, f.a, ({ to }) => to === f.to),
  ],
  [/^Rearranges the cards$/, ({ from, to }) => !isUp(from) && !isUp(to)],
];

function turnsIn(reason) {
  return [...reason.matchAll(/turn the waste over|draw(?: (once|twice|\d+))?/gi)].flatMap(
    ([words, count = 'once']) =>
      /^turn/i.test(words) ? 'redeal' : Array(numberOf(count)).fill('draw'),
  );
}

const OF_A_PRESS = [
  [/^Draw, to see more of the stock$/, ({ action }) => action === 'draw'],
  [/^Turn the waste over$/, ({ action }) => action === 'redeal'],
  [
    /^(?:Draw|Turn) .* to reach the @$/,
    ({ before, line, reason, a }) => {
      const turns = turnsIn(reason);
      const isPlanned = turns.every((action, at) => line[at]?.action === action);
      return isPlanned && top(along(before, line.slice(0, turns.length)).at(-1), 'waste') === a;
    },
  ],
  [/^Shuffle, to bring each pile’s bottom card to the top$/, ({ action }) => action === 'shuffle'],
  [
    /^Shuffle, to bring the @ to the top$/,
    ({ action, before, after, a }) =>
      action === 'shuffle' &&
      top(after, pileOf(after, a)) === a &&
      top(before, pileOf(before, a)) !== a,
  ],
];

/** As far as a reason can look along its line. */
const MOST_MOVES = 60;

/** What is wrong with the reason for a line's first move, if anything. */
export function reasonFault(before, unseen, whole, reason) {
  const line = whole.slice(0, MOST_MOVES);
  const [move] = line;
  const uses = usesOf(before, line);
  const isTrue = move.card
    ? holds(OF_A_CARD_MOVE, reason, before, { ...uses[0], later: uses.slice(1) })
    : holds(OF_A_PRESS, reason, before, {
        ...move,
        before,
        after: play(before, move),
        line,
        reason,
      });
  const told = `"${reason}" of ${gameOf(before).makeMove(move)}`;
  if (!isTrue) return `${told} is not true`;
  const mayBeNamed = (id) =>
    !unseen.has(id) || uses.some(({ card, on }) => card === id || on === id);
  const secret = namedCards(reason).find(
    (face) => !allCards(before).some(({ id }) => isCopy(id, face) && mayBeNamed(id)),
  );
  return secret && `${told} gives away the ${secret}`;
}

const emptiedBy = ({ uses }, role) => {
  const test = (pile) => isRole(role, pile);
  return emptyIn(uses.at(-1).after, test) > emptyIn(uses[0].before, test);
};
const isDone = (test) => (facts, word) =>
  facts.uses.some((use) => test({ ...use, a: facts.a }, word));

const GAINS = [
  [
    /^free a column for the reserve’s @$/,
    isDone((f) => top(f.before, 'reserve') === f.a && isColumn(f.from) && empties(f)),
  ],
  [/^play the reserve’s @$/, isDone(({ card, from, a }) => card === a && from === 'reserve')],
  [
    /^start the foundation of (\w+)$/,
    isDone((f, suit) => goesUp(f) && !f.on && f.card[1] === SUITS[suit]),
  ],
  [/^play the @$/, isDone(({ card, from, a }) => card === a && isTalon(from))],
  [
    /^send up the @$/,
    ({ uses, a }) => !isUp(pileOf(uses[0].before, a)) && isUp(pileOf(uses.at(-1).after, a)),
  ],
  [/^turn up the card under the @$/, isDone((f) => f.card === f.a && turnsUp(f))],
  [/^(?:free|empty) a (cell|column)$/, emptiedBy],
];

/** Whether a line does what such words as "send up the 7♥" say. */
export function isGained(from, line, words) {
  const uses = usesOf(from, line);
  return uses.length > 0 && holds(GAINS, words, from, { uses });
}

/** Makes each move again, on the same card or the same kind of empty pile. Undefined if one cannot be made. */
function madeAgain(from, uses) {
  let at = from;
  for (const { card, to, on } of uses) {
    const isSame = (use) => (isUp(to) ? use.to === to : use.to[0] === to[0] && use.on === on);
    const stops = isTalon(pileOf(at, card)) ? [...turned(at)] : [at];
    at = stops.flatMap((stop) => usesAt(stop, card)).find(isSame)?.after;
    if (!at) return undefined;
  }
  return at;
}

/** What is wrong with an aim, if anything: its last move must be the first to reach it, and each be needed. */
export function aimFault(from, goal, line, words) {
  const told = `"${words}" by ${line.map(gameOf(from).makeMove).join(' ')}`;
  const reachedAt = along(from, line).findIndex((at) => isReached(goal, at));
  if (reachedAt !== line.length || !isGained(from, line, words)) return `${told} is not true`;
  const uses = usesOf(from, line);
  const spare = uses.find((_, index) => {
    const end = madeAgain(from, uses.toSpliced(index, 1));
    return end && isReached(goal, end);
  });
  return spare && `${told} does not need the ${spare.card}`;
}
