import { InputError, plainText, quote, readAt } from '../../../cards/input-error.ts';
import { parseDealNumber } from '../../../cards/shuffle.ts';
import { LEVELS } from '../../../coach/catalogue/levels.ts';
import { type Game, IllegalMoveError, type Move } from '../../../games/game.ts';
import type { Position } from '../../../games/position.ts';
import { parseRules } from '../../../games/rule-sets.ts';
import { addDays, startOf } from '../../../play/calendar.ts';
import { MODES } from '../../../play/result.ts';
import { SAVE_FORMAT, type SavedGame } from '../../../play/saved-game.ts';
import type { Fields } from './fields.ts';

interface KnownMove {
  readonly move: Move;
  /** The turn of just this move. All games share it, which saves most of a backup's memory. */
  readonly alone: [string];
}

/** Checks the saved games of one game, by playing each through the rules. */
export class GameChecker {
  private readonly game: Game;
  private readonly known = new Map<unknown, KnownMove>();

  constructor(game: Game) {
    this.game = game;
  }

  /** The game in standard form. Throws InputError, naming the field or the move. */
  check(fields: Fields): SavedGame {
    const { game } = this;
    if (fields.count('format') !== SAVE_FORMAT) throw fields.fault('format', `${SAVE_FORMAT}`);
    const rules = parseRules(game, fields.word('rules')).id;
    const deal = parseDealNumber(fields.get('deal'));
    const written = fields.list('turns');
    const played = fields.count('played', written.length);
    const { turns, reached } = this.replay(game.start(game.deal(deal), rules), written, played);

    const outcome = fields.oneOf('outcome', ['open', 'won', 'shown', 'lost']);
    if ((outcome === 'won' || outcome === 'shown') && !game.isWon(reached)) {
      throw new InputError(`"outcome" is ${outcome}, but the moves do not finish the game`);
    }
    // The casino pays by this number.
    const cards = game.foundationCards(reached);
    if (fields.count('cards') !== cards) throw fields.fault('cards', `${cards} after these moves`);

    return {
      format: SAVE_FORMAT,
      id: fields.word('id'),
      game: game.id,
      rules,
      deal,
      level: fields.orNull('level', (name) => fields.oneOf(name, LEVELS)),
      mode: fields.oneOf('mode', [...MODES, 'practice']),
      day: fields.orNull('day', (name) => readDay(fields, name)),
      turns,
      played,
      undos: fields.count('undos'),
      hints: fields.count('hints'),
      sawSolution: fields.flag('sawSolution'),
      outcome,
      cards,
      elapsedMs: fields.count('elapsedMs'),
      startedAt: fields.time('startedAt'),
      endedAt: fields.orNull('endedAt', (name) => fields.time(name)),
      savedAt: fields.time('savedAt'),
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
        throw new InputError(`move ${number} (${alone[0]}) is not legal: ${error.message}`);
      }
      return alone;
    };
    const turns = written.map((turn, index) => {
      if (!Array.isArray(turn) || turn.length === 0) {
        throw new InputError(`turn ${index + 1} must be a list of moves, not ${quote(turn)}`);
      }
      const moves = turn.length === 1 ? play(turn[0]) : turn.flatMap(play);
      if (index < played) reached = position;
      return moves;
    });
    return { turns, reached };
  }

  private learn(text: unknown, number: number): KnownMove {
    const plain = typeof text === 'string' ? plainText(text) : text;
    const move = readAt(`move ${number}`, () => this.game.parseMove(plain));
    const standard = this.game.makeMove(move);
    const known = this.known.get(standard) ?? { move, alone: [standard] };
    this.known.set(standard, known);
    return known;
  }
}

function readDay(fields: Fields, name: string): string {
  const day = fields.word(name);
  const isDate = /^\d{4}-\d\d-\d\d$/.test(day) && !Number.isNaN(startOf(day));
  // The 31st of a short month is parsed, as a day of the next.
  if (!isDate || addDays(day, 0) !== day) throw fields.fault(name, 'a date such as 2026-12-25');
  return day;
}
