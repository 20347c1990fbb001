import { parseGame } from '../games/registry.ts';
import type { Position } from '../rules/position.ts';
import { say } from '../text/say.ts';
import { type GameRecord, openingOf, parseRecord } from './record.ts';

/** Where a record's moves lead. If one is illegal, the position is the one just before it. */
export type Replay = {
  readonly position: Position;
  readonly won: boolean;
  readonly foundationCards: number;
} & (
  | { readonly legal: true }
  | {
      readonly legal: false;
      /** The index of the illegal move, from 0. */
      readonly at: number;
      readonly reason: string;
    }
);

/** Plays a record's moves through the rules. Throws InputError if the record is malformed. */
export function replay(record: GameRecord): Replay {
  const checked = parseRecord(record);
  const game = parseGame(checked.game);
  const reached = (position: Position): Pick<Replay, 'position' | 'won' | 'foundationCards'> => ({
    position,
    won: game.isWon(position),
    foundationCards: game.foundationCards(position),
  });

  let position = openingOf(checked);
  for (const [at, text] of checked.moves.entries()) {
    const move = game.parseMove(text);
    const reason = game.refusal(position, move);
    if (reason !== undefined)
      return { legal: false, ...reached(position), at, reason: say(reason) };
    position = game.play(position, move).position;
  }
  return { legal: true, ...reached(position) };
}
