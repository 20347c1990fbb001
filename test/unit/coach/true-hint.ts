// Checks all that a hint says against the plain rules, and follows hints to their end.
import { expect } from 'vitest';
import { decide } from '../../../src/library/solve.ts';
import { keyOf } from '../../../src/rules/position.ts';
import { runToEnd } from '../../../src/search/sliced.ts';
import { say } from '../../../src/text/say.ts';
import { allCards, gameOf, isCopy, isReached, play, searchLines, unseenIn } from './plain.ts';
import { decisionOf, HARMS } from './refute.ts';
import { aimFault, isGained, reasonFault } from './true-reason.ts';
import { holds, namedCards } from './wording.ts';

const writtenGoal = ({ cover, card = cover, ...rest }) => ({ ...rest, card: card?.id });

const WHY_NOT = [
  ...HARMS,
  [/^It can wait\.$/, ({ end, move }) => !gameOf(end).refusal(end, move)],
  [/^No win is left after it\.$/, ({ after }) => decide(after).verdict === 'unwinnable'],
  [
    /^It makes it harder to /,
    ({ before, line, text }) => isGained(before, line, text.match(/ to (.*)\.$/)[1]),
  ],
];

function passedOverFault(before, unseen, line, { move, why, reason }) {
  const text = say(reason);
  const facts = decisionOf(before, move, line);
  const told = `"Why not ${gameOf(before).makeMove(move)}? ${text}"`;
  if (facts.uses[0] && isCopy(facts.uses[0].card, move.card)) return `${told} reads as the advice`;
  if (!holds(WHY_NOT, text, before, { ...facts, text })) return `${told} is not true`;
  if (!why.goal) return undefined;
  const limits = { moves: facts.uses.length, barred: unseen };
  const way = searchLines(facts.after, limits, (at) => isReached(writtenGoal(why.goal), at));
  return way === 'none' ? undefined : `${told}, but [${way}] then does as much`;
}

/** What is wrong with a hint that has a move, given the cards that are `unseen` there. */
export function hintFaults(before, unseen, { kind, move, further, plan, reason, aim, passedOver }) {
  const isSeen = (face) => allCards(before).some(({ id }) => isCopy(id, face) && !unseen.has(id));
  const said = [reason, aim?.text, passedOver?.reason].map((each) => say(each ?? '')).join(' ');
  return [
    reasonFault(before, unseen, plan, say(reason)),
    aim && aimFault(before, writtenGoal(aim.goal), aim.line, say(aim.text)),
    passedOver && passedOverFault(before, unseen, aim?.line ?? [move, ...further], passedOver),
    kind !== 'winning' && !namedCards(said).every(isSeen) && `"${said}" names an unseen card`,
  ].filter(Boolean);
}

/** Adds to the history until the hints end, checking each, and returns them all. */
export function follow(history, hintFor) {
  const hints = [];
  const met = new Set();
  const { game, rules } = history[0];
  const moves = [];
  let unseen = unseenIn(history);
  for (;;) {
    const at = history.at(-1);
    const hint = runToEnd(hintFor(history));
    hints.push(hint);
    if (!hint.move) return hints;
    const name = `${game} under ${rules}, after the hints [${moves.join(' ')}]`;
    expect(hintFaults(at, unseen, hint), name).toEqual([]);
    // A look through the stock may come back to a position, but knowing more.
    const state = `${keyOf(at)} ${unseen.size}`;
    expect(met.has(state), `${name} is a repeat`).toBe(false);
    met.add(state);
    history.push(play(at, hint.move));
    moves.push(gameOf(at).makeMove(hint.move));
    const hidden = unseenIn(history.slice(-1));
    unseen = new Set([...unseen].filter((id) => hidden.has(id)));
  }
}

/** The kind of the hint that they end with. */
export const endOfHints = (history, hintFor) => follow(history, hintFor).at(-1).kind;
