import { FOR_PLAY } from '../../../players/look-ahead.ts';
import { HIDDEN_WORK, type SeenEngine, type SeenGame } from '../../../players/seen-engine.ts';
import type { Position } from '../../../rules/position.ts';
import { COLUMNS } from '../../../rules/seven-columns.ts';
import { COVERS, TOPS } from '../../../search/linked-piles.ts';
import { columnScore } from '../engine/score.ts';
import { YukonEngine } from '../engine.ts';
import { game } from '../rules.ts';
import weights from './weights.ts';

class SeenYukon extends YukonEngine implements SeenEngine {
  readonly noise = 10;
  /** By column, at the last look: its highest face-down card or 0, and how many there were. */
  private readonly floors = new Uint8Array(COLUMNS.length);
  private readonly hidden = new Uint8Array(COLUMNS.length);

  constructor(position: Position) {
    super(position, FOR_PLAY);
  }

  look(): void {
    const { bytes, floors, hidden } = this;
    for (let pile = 0; pile < COLUMNS.length; pile++) {
      let card = bytes[TOPS + pile] as number;
      while (card !== 0 && card < COVERS) card = bytes[card] as number;
      floors[pile] = card & ~COVERS;
      for (hidden[pile] = 0; card !== 0; card = bytes[card & ~COVERS] as number)
        (hidden[pile] as number)++;
    }
  }

  showsNew(): boolean {
    for (let pile = 0; pile < COLUMNS.length; pile++) if (this.hasTurnedUp(pile)) return true;
    return false;
  }

  listChoices(actions: Int32Array): number {
    return this.listActions(actions);
  }

  mayTurn(): boolean {
    return false;
  }

  workLeft(): number {
    return HIDDEN_WORK * this.faceDownCards() + 52 - this.cardsUp();
  }

  judge(): number {
    const w = weights;
    let score = w.up * this.cardsUp();
    for (let pile = 0; pile < COLUMNS.length; pile++) {
      const top = this.bytes[TOPS + pile] as number;
      const hidden = (this.hidden[pile] as number) - (this.hasTurnedUp(pile) ? 1 : 0);
      score += (w.showing * columnScore(this.bytes, top, this.floors[pile])) / 100;
      score += hidden * (w.hidden + w.deep * hidden) + (top === 0 ? w.gap : 0);
    }
    return score;
  }

  private hasTurnedUp(pile: number): boolean {
    const floor = this.floors[pile];
    return floor !== 0 && floor === this.bytes[TOPS + pile];
  }
}

export const seen: SeenGame = { game, seenEngine: (position) => new SeenYukon(position) };
