// A player that the user has written: a module whose default export chooses each move.

import { accessSync } from 'node:fs';
import { resolve } from 'node:path';
import { Tinypool } from 'tinypool';
import { InputError, readAt } from '../../input/error.ts';
import type { GameSoFar } from '../../library/history.ts';
import { viewFrom } from '../../library/view.ts';
import { Memory } from '../../players/sight.ts';
import type { Move } from '../../rules/game.ts';
import type { Position } from '../../rules/position.ts';
import { unplayedCards } from '../../rules/stock.ts';
import { turnedUp } from '../../rules/unknown.ts';
import { say } from '../../text/say.ts';
import { fileError } from '../errors.ts';
import type { Reply, Turn } from './thread.ts';

/** The build puts it beside the command. */
const THREAD_FILE = 'bot.js';
/** A player that gets nowhere in so many moves is going round in circles. */
const MOST_IDLE_MOVES = 250;
const LONGEST_LOAD_MS = 60_000;

export class Bot {
  private readonly name: string;
  private readonly pool = new Tinypool({
    filename: new URL(THREAD_FILE, import.meta.url).href,
    minThreads: 1,
    maxThreads: 1,
    execArgv: ['--no-warnings'],
  });

  private constructor(name: string) {
    this.name = name;
  }

  /** Throws InputError if the file is no player. */
  static async load(name: string): Promise<Bot> {
    try {
      accessSync(name);
    } catch (error) {
      throw fileError(name, error);
    }
    const bot = new Bot(name);
    try {
      await bot.ask(undefined, AbortSignal.timeout(LONGEST_LOAD_MS), '');
    } catch (error) {
      await bot.close();
      throw error;
    }
    return bot;
  }

  /** Yields each move until the game is won or given up, or `signal` ends it. `title` names the game in errors. */
  async *play(soFar: GameSoFar, title: string, signal: AbortSignal): AsyncGenerator<Move> {
    const { game, history } = soFar;
    const memory = new Memory(history);
    const made = soFar.moves.map(game.makeMove);
    let position = history.at(-1) as Position;
    let best = -Infinity;
    for (
      let idle = 0;
      idle < MOST_IDLE_MOVES && !game.isWon(position) && !turnedUp(position);
      idle++
    ) {
      const { sight } = memory;
      const progress = game.foundationCards(position) - unplayedCards(position) - sight.unseen.size;
      if (progress > best) [best, idle] = [progress, 0];
      const legal = game.moves(position).map(game.makeMove);
      if (legal.length === 0) return;
      const when = ` (${title}, move ${made.length + 1})`;
      const text = await this.ask([viewFrom(game, position, sight), legal, made], signal, when);
      if (text === undefined) return;
      const move = readAt(this.name + when, () => game.parseMove(text));
      const refusal = game.refusal(position, move);
      if (refusal)
        throw new InputError(
          `${this.name}${when}: ${game.makeMove(move)} is not legal: ${say(refusal)}`,
        );
      position = game.play(position, move).position;
      memory.see(position);
      made.push(game.makeMove(move));
      yield move;
    }
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }

  private async ask(
    seen: Turn['seen'],
    signal: AbortSignal,
    when: string,
  ): Promise<string | undefined> {
    const turn: Turn = { file: resolve(this.name), seen };
    const reply: Reply = await this.pool.run(turn, { signal }).catch((error) => {
      if (!signal.aborted) return { trouble: `threw ${error}` };
      return seen ? { move: undefined } : { trouble: 'did not finish loading' };
    });
    if ('trouble' in reply) throw new InputError(`${this.name}${when}: ${reply.trouble}`);
    return reply.move;
  }
}
