// The simulated players that the games have of their own, for the command.

import type { NamedPlayer } from '../players/play-out.ts';
import type { Listing } from '../rules/game.ts';

const PLAYERS = import.meta.glob<readonly NamedPlayer[]>('./*/players.ts', {
  eager: true,
  import: 'PLAYERS',
});

export function playersOf({ id }: Listing): readonly NamedPlayer[] {
  return PLAYERS[`./${id}/players.ts`] ?? [];
}
