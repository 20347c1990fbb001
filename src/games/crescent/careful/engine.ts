import { HIDDEN_WORK, type SeenEngine, type SeenGame } from '../../../players/seen-engine.ts';
import { type Action, TURN } from '../../../search/engine.ts';
import { CARDS_LEFT, FACES, PILES, SHUFFLES, SIZES, TOPS } from '../engine/packed.ts';
import { CrescentEngine } from '../engine.ts';
import { type CrescentPosition, game, PILES as PILE_IDS } from '../rules.ts';
import weights from './weights.ts';

class SeenCrescent extends CrescentEngine implements SeenEngine {
  readonly noise = 10;
  /** By pile: how many cards lay face down at the last look. */
  private readonly hidden: Uint8Array;

  constructor(position: CrescentPosition) {
    super(position);
    this.hidden = Uint8Array.from(PILE_IDS, (pile) => position.piles[pile]?.faceDown ?? 0);
  }

  look(): void {
    for (let pile = 0; pile < PILES; pile++) this.hidden[pile] = this.hiddenIn(pile);
  }

  showsNew(): boolean {
    const { hidden, bytes } = this;
    for (let pile = 0; pile < PILES; pile++)
      if (hidden[pile] !== 0 && hidden[pile] === bytes[SIZES + pile]) return true;
    return false;
  }

  listChoices(actions: Int32Array): number {
    const count = this.listActions(actions);
    return count > 0 && actions[count - 1] === TURN ? count - 1 : count;
  }

  mayTurn(): boolean {
    const { bytes } = this;
    return bytes[SHUFFLES] !== 0 && bytes.subarray(SIZES).some((size) => size > 1);
  }

  override play(action: Action): void {
    super.play(action);
    if (action === TURN) this.hidden.set(this.hidden.map((count) => Math.max(0, count - 1)));
  }

  workLeft(): number {
    let hidden = 0;
    for (let pile = 0; pile < PILES; pile++) hidden += this.hiddenIn(pile);
    return HIDDEN_WORK * hidden + (this.bytes[CARDS_LEFT] as number);
  }

  judge(): number {
    const { bytes, waits, hidden } = this;
    const w = weights;
    this.updateWaits();
    let score = w.card * (bytes[CARDS_LEFT] as number);
    for (let pile = 0; pile < PILES; pile++) {
      const down = hidden[pile] as number;
      let height = bytes[SIZES + pile] as number;
      if (height === down) {
        score += down === 0 ? w.gap : (down - 1) * (w.hidden + w.deep * (down - 1));
        continue;
      }
      let card = bytes[TOPS + pile] as number;
      let face = FACES[card] as number;
      score += down * (w.hidden + w.deep * down) + w.topWait * (waits[face] as number);
      for (; height > down + 1; height--) {
        card = bytes[card] as number;
        const under = FACES[card] as number;
        if (!this.adjoins(face, under)) score += w.stray;
        if ((waits[under] as number) < (waits[face] as number)) score += w.overSooner;
        score += (down > 0 ? w.overHidden : 0) + w.wait * (waits[under] as number);
        face = under;
      }
    }
    return score;
  }

  private hiddenIn(pile: number): number {
    const size = this.bytes[SIZES + pile] as number;
    return size === 0 ? 0 : Math.min(this.hidden[pile] as number, size - 1);
  }
}

export const seen: SeenGame = {
  game,
  seenEngine: (position) => new SeenCrescent(position as CrescentPosition),
};
