import type { Game } from '../game.ts';
import { deal, parseLayout, start } from './deal.ts';
import { legalMoves } from './moves.ts';
import { makeMove, parseMove } from './notation.ts';
import { play } from './play.ts';
import { type CanfieldPosition, foundationCards, isWon } from './position.ts';
import { refusal } from './refusal.ts';
import { RULE_SETS } from './rule-sets.ts';

export const canfield: Game<CanfieldPosition> = {
  id: 'canfield',
  name: 'Canfield',
  ruleSets: RULE_SETS,
  deal,
  parseLayout,
  start,
  moves: legalMoves,
  refusal,
  play,
  foundationCards,
  isWon,
  parseMove,
  makeMove,
};
