// A player that the user has written: a module whose default export chooses each move.

import { type ChildProcess, fork } from 'node:child_process';
import { accessSync } from 'node:fs';
import { moveMeant, seenName } from '../../formats/written/moves.ts';
import { InputError, readAt } from '../../input/error.ts';
import type { GameSoFar } from '../../library/history.ts';
import { viewFrom } from '../../library/view.ts';
import type { Player } from '../../players/player.ts';
import type { Move } from '../../rules/game.ts';
import type { Position } from '../../rules/position.ts';
import { say } from '../../text/say.ts';
import { fileError } from '../errors.ts';
import type { Reply, Turn } from './child.ts';

/** The build puts it beside the command. */
const CHILD_FILE = 'bot.js';
const LONGEST_LOAD_MS = 60_000;

export class Bot {
  private readonly name: string;
  private child: ChildProcess | undefined;
  /** Hands over what the child says next, or that it has ended. */
  private hear: (reply: Reply) => void = () => {};
  private ending: Reply | undefined;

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
    await bot.start();
    return bot;
  }

  /** The bot as a player of one game, which gives up once `signal` ends it. `title` names the game in errors. */
  playerOf(
    { game, moves }: GameSoFar,
    title: string,
    signal: AbortSignal,
  ): Player<Position, Promise<void>> {
    const { name } = this;
    const ask = (turn: Turn, when: string): Promise<string | undefined> =>
      this.ask(turn, signal, when);
    const made = [...moves];
    return function* (sight) {
      const { position, unseen } = sight;
      const write = (move: Move): string =>
        game.makeMove(
          move.kind === 'card' ? { ...move, card: seenName(game, unseen, move.card) } : move,
        );
      const legal = game.moves(position).map(write);
      if (legal.length === 0) return [];
      const when = ` (${title}, move ${made.length + 1})`;
      let text: string | undefined;
      yield ask([viewFrom(game, sight), legal, made.map(write)], when).then((reply) => {
        text = reply;
      });
      if (text === undefined) return [];
      const named = readAt(name + when, () => game.parseMove(text));
      const move = moveMeant(game, position, named);
      const refusal = game.refusal(position, move);
      if (refusal)
        throw new InputError(
          `${name}${when}: ${game.makeMove(named)} is not legal: ${say(refusal)}`,
        );
      made.push(move);
      return [move];
    };
  }

  close(): void {
    this.child?.removeAllListeners().kill('SIGKILL');
  }

  private async start(): Promise<void> {
    this.ending = undefined;
    const { stderr } = process;
    this.child = fork(new URL(CHILD_FILE, import.meta.url), [this.name], {
      stdio: ['ignore', stderr, stderr, 'ipc'],
    })
      .on('message', (reply: Reply) => this.hear(reply))
      .on('exit', (status, signal) => {
        const how = signal ? `was killed by ${signal}` : `exited with status ${status}`;
        this.ending = { trouble: `${how}, but must return a move, or nothing to give up` };
        this.hear(this.ending);
      });
    const reply = await this.nextReply(AbortSignal.timeout(LONGEST_LOAD_MS));
    this.moveIn(reply ?? { trouble: 'did not finish loading' }, '');
  }

  private async ask(turn: Turn, signal: AbortSignal, when: string): Promise<string | undefined> {
    if (signal.aborted) return undefined;
    // Sending fails only to a child that has ended, which its exit tells.
    this.child?.send(turn, () => {});
    const reply = this.ending ?? (await this.nextReply(signal));
    if (reply) return this.moveIn(reply, when);
    // It may never answer, so the next game gets a new one.
    this.close();
    await this.start();
    return undefined;
  }

  /** Undefined if the time runs out first. */
  private nextReply(signal: AbortSignal): Promise<Reply | undefined> {
    return new Promise((resolve) => {
      signal.onabort = () => resolve(undefined);
      this.hear = resolve;
    });
  }

  private moveIn(reply: Reply, when: string): string | undefined {
    if (!('trouble' in reply)) return reply.move;
    this.close();
    throw new InputError(`${this.name}${when}: ${reply.trouble}`);
  }
}
