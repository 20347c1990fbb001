import type { NamedPlayer, Player } from '../../players/play-out.ts';
import { fairPlayer } from './players/fair.ts';
import { hastyPlayer } from './players/hasty.ts';

export const PLAYERS: readonly NamedPlayer[] = [
  { id: 'fair', create: (seed) => fairPlayer(seed) as Player },
  { id: 'hasty', create: (seed) => hastyPlayer(seed) as Player },
];
