// Tries to refute each note of a review, as the library gives it, by the plain rules. The claims are
// those of docs/developers/hints.md. The solver is asked only whether a position can be won.
import { decide } from '../../../src/library/solve.ts';
import {
  along,
  comesUp,
  drawsThree,
  gameOf,
  hiddenIn,
  ids,
  isColumn,
  isReached,
  isTalon,
  isUp,
  pileOf,
  pilesOf,
  placesFor,
  play,
  playedOf,
  roomIn,
  searchLines,
  top,
  unseenIn,
  usesOf,
} from './plain.ts';
import { isGained, isRole, reasonFault } from './true-reason.ts';
import { holds, numberOf } from './wording.ts';

const SOLVER_POSITIONS = 200_000;
const NONE = new Set();

/** A claim that was not refuted, but that the checker ran out of positions on, is `unsettled`. */
export function refute(record, { notes, summary = '' }) {
  const played = playedOf(record);
  const found = { refutations: [], unsettled: [] };
  for (const note of notes) checkNote(played, note, courtFor(found, `${note.kind} at ${note.at}`));
  checkSummary(played, summary, courtFor(found, 'summary'));
  return found;
}

function courtFor({ refutations, unsettled }, name) {
  const claim = (isTrue, otherwise) => {
    if (!isTrue) refutations.push(`${name}: ${otherwise}`);
    return Boolean(isTrue);
  };
  return {
    claim,
    noLine(from, limits, isEnd, what) {
      const line = searchLines(from, limits, isEnd);
      if (line === 'too many') unsettled.push(`${name}: ${what}`);
      else claim(line === 'none', `after the move, [${line}] ${what}`);
      return true;
    },
    stands(at, expected, when, options = {}) {
      const { verdict } = decide(at, { maxPositions: SOLVER_POSITIONS, ...options });
      if (verdict === 'unknown') unsettled.push(`${name}: ${expected} ${when}`);
      else claim(verdict === expected, `the game is ${verdict} ${when}`);
      return true;
    },
  };
}

function checkSummary({ history }, summary, { stands }) {
  const [, number] = summary.match(/A win was there until move (\d+)/) ?? [];
  if (number) stands(history[number - 1], 'winnable', `before move ${number}`);
  if (number) stands(history[number], 'unwinnable', `after move ${number}`);
  if (/No move was at fault/.test(summary)) stands(history[0], 'unwinnable', 'at the start');
  if (/No win is left/.test(summary)) stands(history.at(-1), 'unwinnable', 'at the end');
  if (/can still be won/.test(summary)) stands(history.at(-1), 'winnable', 'at the end');
}

function checkNote({ history, moves }, note, court) {
  const { claim } = court;
  const { at, kind, reason, steps, cause } = note;
  const isInPlace = kind === 'way-on' ? at === moves.length : at in moves;
  if (!claim(isInPlace, 'it is out of place')) return;
  const before = history[at];
  const line = legalLine(before, note.better);
  if (!claim(line, `[${note.better}] is not legal`)) return;
  if (!claim(line.length > 0 === (kind !== 'unlucky'), 'only bad luck has no better line')) return;

  const facts = {
    ...court,
    ...decisionOf(before, moves[at], line),
    cause,
    unseen: unseenIn(history.slice(0, at + 1)),
    unseenAfter: unseenIn(history.slice(0, at + 2)),
  };
  if (claim(steps.length === line.length, 'its steps are not one for each move'))
    for (const [index, position] of along(before, line).slice(0, -1).entries()) {
      const unseen = unseenIn([...history.slice(0, at), ...along(before, line.slice(0, index))]);
      const fault = reasonFault(position, unseen, line.slice(index), steps[index]);
      claim(!fault, fault);
    }
  if (kind === 'way-on') claim(isProgress(before, facts.end), 'its line makes no progress');
  if (kind === 'mistake' && !checkMistake(facts)) return;
  for (const sentence of reason.split(/(?<=\.) /))
    claim(holds(SENTENCES, sentence, before, { ...facts, sentence }), `"${sentence}" is not true`);
}

function legalLine(from, written) {
  try {
    const line = written.map(gameOf(from).parseMove);
    along(from, line);
    return line;
  } catch {
    return undefined;
  }
}

/** A move, if one was made, and the line that was better. */
export function decisionOf(before, move, line) {
  const after = move && play(before, move);
  const [made] = move ? usesOf(before, [move]) : [];
  const end = along(before, line).at(-1);
  return { before, move, made, after, line, uses: usesOf(before, line), end };
}

/** A card more has turned up or left the reserve, or else more have gone on than have come back. */
function isProgress(from, end) {
  const hidden = (at) => hiddenIn(at) + ids(at, 'reserve').length;
  const toPlay = (at) =>
    ids(at, 'stock').length + ids(at, 'waste').length - gameOf(at).foundationCards(at);
  return hidden(end) < hidden(from) || toPlay(end) < toPlay(from);
}

function checkMistake(facts) {
  const { claim, cause, before, move, line, uses, unseen } = facts;
  if (!claim(cause && cause.kind in CAUSES, 'it has no known kind of cause')) return false;
  // A single unseen card can be worked out.
  const isSecret = (id) => unseen.size > 1 && unseen.has(id);
  claim(
    !uses.some(({ card, on }) => isSecret(card) || isSecret(on)),
    'its line uses an unseen card',
  );
  const { makeMove } = gameOf(before);
  const isSame = makeMove(line[0]) === makeMove(move);
  claim(!isSame, 'its line starts with the move that it blames');
  CAUSES[cause.kind](facts);
  return true;
}

/** With `room`, a line must leave that much as well as reach any goal. */
function givesUp(
  { claim, noLine, cause, before, after, end, uses, unseenAfter },
  barred = unseenAfter,
) {
  const { goal, room, within = Infinity } = cause;
  const isAsGood = (at) => (!goal || isReached(goal, at)) && roomIn(at) >= (room ?? 0);
  if (!claim(goal || room !== undefined, 'it gives up nothing')) return false;
  claim(isAsGood(end), 'its line does not gain what it says');
  claim(room !== undefined || !isReached(goal, before), 'its goal had been reached already');
  claim(room === undefined || roomIn(end) === room, `its line leaves ${roomIn(end)} places free`);
  claim(within >= uses.length, 'it claims less than its own line takes');
  return noLine(after, { moves: within, barred }, isAsGood, 'gains as much');
}

/** The unseen cards that have a place at some point of a line of so many moves. */
function placedFrom(from, moves, unseen) {
  const waiting = new Set(unseen);
  const tried = new Set();
  const outcome = searchLines(from, { moves, barred: unseen, stopsAtNew: true }, (at) => {
    const open = pilesOf(
      at,
      (pile) => isUp(pile) || (isColumn(pile) && !unseen.has(top(at, pile))),
    );
    const key = open.map((pile) => top(at, pile)).join();
    if (!tried.has(key))
      for (const card of waiting) if (placesFor(at, card, open)[0]) waiting.delete(card);
    tried.add(key);
    return false;
  });
  return outcome === 'none' ? [...unseen].filter((card) => !waiting.has(card)) : undefined;
}

function worsensOdds({ claim, cause: { odds, within, cards }, after, end, unseen }) {
  if (!claim(odds && within >= odds.moves, 'its odds are not on equal terms')) return;
  const [better = [], kept = []] = [
    placedFrom(end, odds.moves, unseen),
    placedFrom(after, within, unseen),
  ];
  const [counted, told] = [
    [unseen.size, better.length, kept.length],
    [odds.unseen, odds.better, odds.kept],
  ];
  claim(counted.join() === told.join(), `the odds are ${counted}, not ${told}`);
  claim(odds.kept < odds.better, 'the odds are no worse');
  claim(
    cards.every((card) => better.includes(card) && !kept.includes(card)),
    'one of its cards loses no place',
  );
}

const stopsComingUp = ({ before, after, uses, a }) =>
  comesUp(before, a) &&
  isTalon(pileOf(after, a)) &&
  !comesUp(after, a) &&
  uses.some(({ card }) => card === a);

const CAUSES = {
  lost(facts) {
    const { stands, before, after, cause } = facts;
    stands(before, 'winnable', 'before the move');
    stands(after, 'unwinnable', 'after the move');
    if (cause.goal || cause.room !== undefined) givesUp(facts);
    if (cause.odds) worsensOdds(facts);
  },
  'gives-up': givesUp,
  'out-of-reach'(facts) {
    const [a] = facts.cause.cards;
    givesUp(facts);
    facts.claim(stopsComingUp({ ...facts, a }), `the ${a} is not put out of reach`);
  },
  blocked(facts) {
    const { claim, noLine, cause, after, uses } = facts;
    const [card] = cause.cards;
    const placeOf = (at) => pileOf(at, card)?.replace('stock', 'waste');
    givesUp(facts);
    claim(
      uses.some((use) => use.card === card),
      `its line does not move the ${card}`,
    );
    const limits = { moves: uses.length, areShufflesFree: true };
    noLine(after, limits, (at, last) => placeOf(at) !== placeOf(last), `moves the ${card}`);
  },
  room: (facts) =>
    facts.claim(facts.cause.room !== undefined, 'it names no room') && givesUp(facts),
  odds: worsensOdds,
  unclear() {},
};

const isUnderMoved = ({ made, after, a }) => {
  const cards = made ? ids(after, made.to) : [];
  return cards.includes(a) && cards.indexOf(a) < cards.indexOf(made.card);
};
const puts = ({ uses }, card, holder) =>
  uses.some((use) => use.card === card && use.on === holder && isColumn(use.to));
const moves = ({ uses }, card, test = (_) => true) =>
  uses.some((use) => use.card === card && test(use));

/** How a move gets in the way of a line. Hints say these too. */
export const HARMS = [
  [
    /^The @ is needed in the columns, to hold the @\.$/,
    (f) => f.made?.card === f.a && isUp(f.made.to) && puts(f, f.b, f.a),
  ],
  [
    /^It covers the @, which could hold the @\.$/,
    (f) => isUnderMoved(f) && isColumn(f.made.to) && puts(f, f.b, f.a),
  ],
  [
    /^The @ is needed on the @\.$/,
    (f) => f.made?.card === f.a && f.made.on !== f.b && puts(f, f.a, f.b),
  ],
  [
    /^The @ is needed on its foundation\.$/,
    (f) => f.made?.card === f.a && !isUp(f.made.to) && moves(f, f.a, ({ to }) => isUp(to)),
  ],
  [
    /^It takes a (cell|gap) that the @ needs\.$/,
    (f, role) =>
      isRole(role, f.made?.to) &&
      !f.made.on &&
      moves(f, f.a, ({ to, on }) => isRole(role, to) && !on),
  ],
  [
    /^It buries the @, which has to move first\.$/,
    (f) => isUnderMoved(f) && isColumn(f.made.to) && moves(f, f.a),
  ],
  [
    /^It covers the @ on its foundation, and that card is needed back in the columns\.$/,
    (f) => isUnderMoved(f) && isUp(f.made.to) && moves(f, f.a, ({ to }) => isColumn(to)),
  ],
  [
    /^It shifts the threes, so the @ no longer comes up\.$/,
    (f) => f.made?.from === 'waste' && drawsThree(f.before) && stopsComingUp(f),
  ],
  [/^After it, the @ no longer comes up\.$/, stopsComingUp],
];

const gains = ({ before, line, uses, sentence }, count) =>
  numberOf(count) === uses.length &&
  isGained(before, line, sentence.match(/ would (.*?)(?: and leave .*)?\.$/)[1]);
/** Said without "with the cards you had seen", it must hold with every card. */
const isOutright = (f, seenOnly) => seenOnly || f.unseenAfter.size === 0 || givesUp(f, NONE);
const SEEN_ONLY = '( with the cards you had seen)?\\.$';
const hasTurnedUp = ({ unseen, unseenAfter }, card) => unseen.has(card) && !unseenAfter.has(card);

const SENTENCES = [
  ...HARMS,
  [
    /^Before this move, (\w+) moves? would .* and leave (\w+) places? free\.$/,
    (f, count, room) => gains(f, count) && numberOf(room) === roomIn(f.end),
  ],
  [/^(?:Before this move|From here), (\w+) moves? would /, gains],
  [
    /^Another way leaves (\w+) places? free after (\w+) moves?\.$/,
    (f, room, count) => numberOf(room) === roomIn(f.end) && numberOf(count) === f.uses.length,
  ],
  [
    RegExp(`^After it, that cannot be done${SEEN_ONLY}`),
    (f, seenOnly) => f.cause.goal && f.cause.within === undefined && isOutright(f, seenOnly),
  ],
  [
    RegExp(`^After it, that takes at least (\\d+) moves?${SEEN_ONLY}`),
    (f, count, seenOnly) => count - 1 === f.cause.within && isOutright(f, seenOnly),
  ],
  [
    RegExp(`^After it, that takes longer or cannot be done${SEEN_ONLY}`),
    (f, seenOnly) => f.cause.room !== undefined && isOutright(f, seenOnly),
  ],
  [/^It uses up a free place\.$/, ({ before, after }) => roomIn(after) < roomIn(before)],
  [
    /^After it, (\w+) of the (\d+) unseen cards would have a place( within a few moves)?\.$/,
    ({ cause: { odds } }, kept, unseen, isNear) =>
      odds?.kept === numberOf(kept) && odds.unseen === Number(unseen) && !isNear === !odds.moves,
  ],
  [
    /^With a better move, (\d+) would\.$/,
    ({ cause }, better) => cause.odds?.better === Number(better),
  ],
  [
    /^It lowers your chances, though no single cause stands out\.$/,
    ({ cause }) => cause.kind === 'unclear',
  ],
  [/^No win is left after it\.$/, ({ cause }) => cause.kind === 'lost'],
  [
    /^You could not have known that, but the cards you had seen also favoured another way\.$/,
    ({ unseen }) => unseen.size > 1,
  ],
  [
    /^As the hidden cards happened to lie, your move kept a win and the other way did not\.$/,
    ({ stands, after, end }) =>
      stands(after, 'winnable', 'after the move') && stands(end, 'unwinnable', 'after its line'),
  ],
  [/^The @ turned up\.$/, (f) => hasTurnedUp(f, f.a)],
  [
    /^Other cards would have helped more\.$|^The cards that turned up fell badly\.$/,
    (f) => [...f.unseen].some((card) => hasTurnedUp(f, card)),
  ],
  [
    /^The game can still be won that way\.$/,
    ({ stands, end }) => stands(end, 'winnable', 'after its line'),
  ],
  [
    /^It is a step further, though no win is left\.$/,
    ({ stands, before }) => stands(before, 'unwinnable', 'at the end'),
  ],
  [
    /^After it, there is no win\.$/,
    ({ stands, after, end }) =>
      stands(after, 'unwinnable', 'after the move') && stands(end, 'winnable', 'after its line'),
  ],
  [
    /^After it, there is no win without taking a card back or building on a base card\.$/,
    ({ stands, after }) => stands(after, 'unwinnable', 'by ordinary play', { ordinaryOnly: true }),
  ],
];
