import { FOR_PLAY } from '../../../players/look-ahead.ts';
import type { SeenEngine, SeenGame } from '../../../players/seen-engine.ts';
import { FreeCellEngine } from '../engine.ts';
import { game } from '../rules.ts';

/** What one action is worth in the search's own score, which serves as it is: every card shows. */
const ACTION = 12;

class SeenFreeCell extends FreeCellEngine implements SeenEngine {
  readonly noise = 22;

  look(): void {}

  showsNew(): boolean {
    return false;
  }

  listChoices(actions: Int32Array): number {
    return this.listActions(actions);
  }

  mayTurn(): boolean {
    return false;
  }

  workLeft(): number {
    return 52 - this.cardsUp();
  }

  judge(): number {
    return this.evaluate() / ACTION;
  }
}

export const seen: SeenGame = {
  game,
  seenEngine: (position) => new SeenFreeCell(position, FOR_PLAY),
};
