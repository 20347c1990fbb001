// The simulated players that the games have of their own, for the command.

import type { Players } from '../players/player.ts';
import type { Listing } from '../rules/game.ts';

const PLAYERS = import.meta.glob<Players>('./*/players.ts', {
  eager: true,
  import: 'PLAYERS',
});

export function playersOf({ id }: Listing): Players {
  return PLAYERS[`./${id}/players.ts`] ?? {};
}
