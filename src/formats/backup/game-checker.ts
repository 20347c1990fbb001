import * as v from 'valibot';
import { parseDealNumber } from '../../cards/shuffle.ts';
import { fault, mustBe, readAt } from '../../input/error.ts';
import { quote } from '../../input/quote.ts';
import { type Fields, plainText } from '../../input/typed.ts';
import { type Game, IllegalMoveError, type Move, openDeal } from '../../rules/game.ts';
import type { Position } from '../../rules/position.ts';
import { parseRules } from '../../rules/rule-sets.ts';
import * as words from '../../text/compiled/backups.ts';
import * as inputWords from '../../text/compiled/input.ts';
import { OWN_MISTAKE, type OwnMistake } from '../puzzle-progress.ts';
import { SAVED_GAME, type SavedGame } from '../saved-game.ts';
import { positionFrom } from '../written/arrangement.ts';
import { makeCompact, parseCompact } from '../written/compact.ts';
import { findField, readEntries, readField } from './fields.ts';

interface KnownMove {
  readonly move: Move;
  /** The turn of just this move. All games share it, which saves most of a backup's memory. */
  readonly alone: [string];
}

/** The deal and the moves may be in any notation that a record allows. */
const { position: POSITION, ...ALWAYS } = SAVED_GAME.entries;
const AS_WRITTEN = { ...ALWAYS, deal: v.unknown(), turns: v.array(v.unknown()) };

/** Checks the saved games and mistakes of one game, by playing each through the rules. */
export class GameChecker {
  private readonly game: Game;
  private readonly known = new Map<unknown, KnownMove>();

  constructor(game: Game) {
    this.game = game;
  }

  /** The game in standard form. Throws InputError, naming the field or the move. */
  check(fields: Fields): SavedGame {
    const { game } = this;
    const written = readEntries(fields, AS_WRITTEN);
    const { played, outcome } = written;
    const rules = parseRules(game, written.rules).id;
    const { opening, ...start } = this.startOf(fields, written, rules);
    if (played > written.turns.length)
      throw mustBe('"played"', words.atMost({ most: written.turns.length }), played);
    const { turns, reached } = this.replay(opening, written.turns, played);

    if ((outcome === 'won' || outcome === 'shown') && !game.isWon(reached)) {
      throw fault(words.unfinished({ outcome }));
    }
    // The casino pays by this number.
    const cards = game.foundationCards(reached);
    if (written.cards !== cards)
      throw mustBe('"cards"', words.cardsAfter({ cards }), written.cards);
    return { ...written, game: game.id, rules, ...start, turns };
  }

  /** The same for a mistake, whose better moves take the place of its last. */
  checkMistake(fields: Fields): OwnMistake {
    const { game } = this;
    const written = readEntries(fields, { ...OWN_MISTAKE.entries, deal: v.unknown() });
    const rules = parseRules(game, written.rules).id;
    const deal = parseDealNumber(written.deal);
    const alone = (move: string): string[] => [move];
    const opening = openDeal(game, deal, rules);
    const made = this.replay(opening, written.moves.map(alone), written.moves.length - 1);
    const better = readAt('"better"', () =>
      this.replay(made.reached, written.better.map(alone), 0),
    );
    const lines = { moves: made.turns.flat(), better: better.turns.flat() };
    return { ...written, game: game.id, rules, deal, ...lines };
  }

  private startOf(
    fields: Fields,
    { deal: number, mode }: { readonly deal: unknown; readonly mode: string },
    rules: string,
  ): Pick<SavedGame, 'deal' | 'position'> & { readonly opening: Position } {
    const { game } = this;
    if (findField(fields, 'position') == null) {
      const deal = parseDealNumber(number);
      return { deal, opening: openDeal(game, deal, rules) };
    }
    if (mode !== 'practice') throw mustBe('"mode"', '"practice"', mode);
    const arrangement = parseCompact(
      game,
      rules,
      readField(fields, 'position', POSITION) as string,
    );
    return {
      deal: 0,
      position: makeCompact(game, arrangement),
      opening: positionFrom(game, arrangement),
    };
  }

  private replay(
    opening: Position,
    written: readonly unknown[],
    played: number,
  ): { turns: string[][]; reached: Position } {
    let position = opening;
    let reached = opening;
    let number = 0;
    const play = (text: unknown): [string] => {
      number++;
      const { move, alone } = this.known.get(text) ?? this.learn(text, number);
      try {
        position = this.game.play(position, move).position;
      } catch (error) {
        if (!(error instanceof IllegalMoveError)) throw error;
        throw fault(words.illegalMove({ number, move: alone[0], reason: error.message }));
      }
      return alone;
    };
    const turns = written.map((turn, index) => {
      if (!Array.isArray(turn) || turn.length === 0) {
        throw fault(words.notATurn({ number: index + 1, value: quote(turn) }));
      }
      const moves = turn.length === 1 ? play(turn[0]) : turn.flatMap(play);
      if (index < played) reached = position;
      return moves;
    });
    return { turns, reached };
  }

  private learn(text: unknown, number: number): KnownMove {
    const plain = typeof text === 'string' ? plainText(text) : text;
    const move = readAt(inputWords.moveNumber({ number }), () => this.game.parseMove(plain));
    const standard = this.game.makeMove(move);
    const known = this.known.get(standard) ?? { move, alone: [standard] };
    this.known.set(standard, known);
    return known;
  }
}
