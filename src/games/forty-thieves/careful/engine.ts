import { FOR_PLAY } from '../../../players/look-ahead.ts';
import type { SeenEngine, SeenGame } from '../../../players/seen-engine.ts';
import type { Position } from '../../../rules/position.ts';
import { ShowingEngine } from '../engine/showing.ts';
import { game } from '../rules.ts';

/** What one action is worth in the score of the cards that show. */
const ACTION = 0.5;

class SeenThieves extends ShowingEngine implements SeenEngine {
  readonly noise = 20;

  constructor(position: Position) {
    super(position, FOR_PLAY);
  }

  look(): void {}

  /** Only a draw turns a card up. */
  showsNew(): boolean {
    return false;
  }

  listChoices(actions: Int32Array): number {
    return this.listActions(actions) - (this.mayTurn() ? 1 : 0);
  }

  mayTurn(): boolean {
    return this.drawn < this.setup.talon.length;
  }

  workLeft(): number {
    return game.cards - this.cardsUp + this.wasteSize + 2 * (this.setup.talon.length - this.drawn);
  }

  judge(): number {
    return this.evaluate() / ACTION;
  }
}

export const seen: SeenGame = { game, seenEngine: (position) => new SeenThieves(position) };
