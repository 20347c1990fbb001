import type { Players } from '../../players/player.ts';
import { fairPlayer } from './players/fair.ts';
import { hastyPlayer } from './players/hasty.ts';
import type { CanfieldPosition } from './rules/position.ts';

export const PLAYERS: Players<CanfieldPosition> = { fair: fairPlayer, hasty: hastyPlayer };
