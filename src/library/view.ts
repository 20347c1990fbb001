import type { GameRecord } from '../formats/record.ts';
import { arrangementOf, mapCards } from '../formats/written/arrangement.ts';
import { seenName } from '../formats/written/moves.ts';
import { type WrittenPosition, writePosition } from '../formats/written/write.ts';
import { type Sight, sightOf } from '../players/sight.ts';
import type { Game } from '../rules/game.ts';
import type { Position } from '../rules/position.ts';
import { gameSoFar } from './history.ts';

/** A record of where a game stands, with `??` for each card that the player has not seen. */
export interface View extends GameRecord {
  readonly game: string;
  readonly rules: string;
  readonly position: WrittenPosition;
}

/** A record's moves count as seen, so a stock that has been gone through is known. */
export function view(given: GameRecord | Position): View {
  const { game, history } = gameSoFar(given);
  return viewFrom(game, sightOf(history));
}

export function viewFrom(game: Game, { position, unseen }: Sight): View {
  const arrangement = mapCards(
    arrangementOf(position, unseen),
    (id: string | null) => id && seenName(game, unseen, id),
  );
  const seen = unseen.size === 0 && Object.values(position.piles).some((pile) => pile.faceDown > 0);
  const written = writePosition(game, { ...arrangement, seen });
  return { game: game.id, rules: position.rules, position: written };
}
