// npm run bench -- coach [players|fair|chances|reviews|reasons] [--game NAME] [--rules NAME] [--count N]
// The simulated players, and what the coach makes of them, in every game. Fails if a target is missed.

import { GAMES } from '../../src/games/registry.ts';
import { measureEach } from '../each-game.ts';
import { measureChances, measureFair, measurePlayers } from './players.ts';
import { measureReasons } from './reasons.ts';
import { measureReviews } from './reviews.ts';

await measureEach(
  {
    players: measurePlayers,
    fair: measureFair,
    chances: measureChances,
    reviews: measureReviews,
    reasons: measureReasons,
  },
  GAMES,
);
