// Checks a backup's saved games and mistakes, by playing each through the rules.

import * as v from 'valibot';
import { parseDealNumber } from '../../cards/shuffle.ts';
import { GAMES, parseGame } from '../../games/registry.ts';
import { fault, mustBe, quote, readAt } from '../../input/error.ts';
import { plainText } from '../../input/typed.ts';
import { type Game, IllegalMoveError, type Move, openDeal } from '../../rules/game.ts';
import type { Position } from '../../rules/position.ts';
import { parseRules } from '../../rules/rule-sets.ts';
import * as words from '../../text/compiled/backups.ts';
import * as inputWords from '../../text/compiled/input.ts';
import * as shapeWords from '../../text/compiled/shapes.ts';
import { OWN_MISTAKE, type OwnMistake } from '../puzzle-progress.ts';
import { SAVED_GAME, type SavedGame, WORD } from '../saved-game.ts';
import { positionFrom } from '../written/arrangement.ts';
import { makeCompact, parseCompact } from '../written/compact.ts';
import { readTyped } from './fields.ts';

/** The deal and the moves may be in any notation that a record allows. */
const START = { deal: v.unknown(), position: v.nullish(WORD) };
const GAME = v.object({ ...SAVED_GAME.entries, ...START, turns: v.array(v.unknown()) });
const MISTAKE = v.object({ ...OWN_MISTAKE.entries, ...START });

type Start = Pick<SavedGame, 'rules' | 'deal' | 'position'>;

/** Each move with the turn of just that move. All games share it, which saves most of a backup's memory. */
const KNOWN = new Map(GAMES.map((game) => [game, new Map<unknown, readonly [Move, [string]]>()]));

/** The game in standard form. Throws InputError, naming the field or the move. */
export function checkGame(value: unknown): SavedGame {
  const { position, ...written } = readTyped(GAME, value, words.aGame);
  const { played, outcome, mode } = written;
  const game = parseGame(written.game);
  if (position && mode !== 'practice') throw mustBe('"mode"', '"practice"', mode);
  const [start, opening] = startOf(game, written, position);
  if (played > written.turns.length)
    throw mustBe('"played"', shapeWords.atMost({ most: written.turns.length }), played);
  const { turns, reached } = replay(game, opening, written.turns, played);

  if ((outcome === 'won' || outcome === 'shown') && !game.isWon(reached))
    throw fault(words.unfinished({ outcome }));
  // The casino pays by this number.
  const cards = game.foundationCards(reached);
  if (written.cards !== cards) throw mustBe('"cards"', words.cardsAfter({ cards }), written.cards);
  return { ...written, ...start, turns };
}

/** The same for a mistake, whose better moves take the place of its last. */
export function checkMistake(value: unknown): OwnMistake {
  const { moves, better, position, ...written } = readTyped(MISTAKE, value, words.aGame);
  const game = parseGame(written.game);
  const [start, opening] = startOf(game, written, position);
  const alone = (move: string): string[] => [move];
  const made = replay(game, opening, moves.map(alone), moves.length - 1);
  const other = readAt('"better"', () => replay(game, made.reached, better.map(alone), 0));
  return { ...written, ...start, moves: made.turns.flat(), better: other.turns.flat() };
}

/** In standard form, with the position that it stands for. */
function startOf(
  game: Game,
  written: { readonly rules: string; readonly deal?: unknown },
  position: string | null | undefined,
): [Start, Position] {
  const rules = parseRules(game, written.rules).id;
  if (position) {
    const setUp = parseCompact(game, rules, position);
    return [{ rules, deal: 0, position: makeCompact(game, setUp) }, positionFrom(game, setUp)];
  }
  const deal = parseDealNumber(written.deal);
  return [{ rules, deal }, openDeal(game, deal, rules)];
}

/** Checks all the turns, and gives the position after those that are `played`. */
function replay(
  game: Game,
  opening: Position,
  written: readonly unknown[],
  played: number,
): { turns: string[][]; reached: Position } {
  let [position, reached, number] = [opening, opening, 0];
  const play = (text: unknown): [string] => {
    const [move, alone] = knownMove(game, text, ++number);
    try {
      position = game.play(position, move).position;
    } catch (error) {
      if (!(error instanceof IllegalMoveError)) throw error;
      throw fault(words.illegalMove({ number, move: alone[0], reason: error.message }));
    }
    return alone;
  };
  const turns = written.map((turn, index) => {
    if (!Array.isArray(turn) || turn.length === 0)
      throw fault(words.notATurn({ number: index + 1, value: quote(turn) }));
    const moves = turn.length === 1 ? play(turn[0]) : turn.flatMap(play);
    if (index < played) reached = position;
    return moves;
  });
  return { turns, reached };
}

function knownMove(game: Game, text: unknown, number: number): readonly [Move, [string]] {
  const all = KNOWN.get(game);
  const known = all?.get(text);
  if (known) return known;
  const plain = typeof text === 'string' ? plainText(text) : text;
  const move = readAt(inputWords.moveNumber({ number }), () => game.parseMove(plain));
  const standard = game.makeMove(move);
  const learnt = all?.get(standard) ?? [move, [standard]];
  all?.set(standard, learnt);
  return learnt;
}
