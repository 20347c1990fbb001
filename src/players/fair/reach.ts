import { CARDS_PER_DRAW } from '../../games/canfield/position.ts';
import { CODES, type Code, countBits, lowestBit, SECOND_WORD } from './card-sets.ts';
import type { Setting, Sketch } from './sketch.ts';

/** A list of cards that turning the stock brings to the top of the waste, in the talon's order. */
export class Reach {
  size = 0;
  /** For each card, CODES times the number of cards that will lie beneath it, plus its code. */
  private readonly entries = new Int32Array(CODES);

  /** Lists those that are in the set with these two words. */
  find(sketch: Sketch, setting: Setting, cards1: number, cards2: number): void {
    this.size = 0;
    this.addWord(sketch, setting, cards1 & sketch.talon1, 0);
    this.addWord(sketch, setting, cards2 & sketch.talon2, SECOND_WORD);
  }

  cardAt(index: number): Code {
    return (this.entries[index] as number) % CODES;
  }

  beneathAt(index: number): number {
    return Math.floor((this.entries[index] as number) / CODES);
  }

  private addWord(sketch: Sketch, setting: Setting, cards: number, word: number): void {
    const { entries } = this;
    for (let left = cards; left !== 0; left &= left - 1) {
      const card = word + lowestBit(left);
      const beneath =
        countBits(sketch.talon1 & (setting.before1[card] as number)) +
        countBits(sketch.talon2 & (setting.before2[card] as number));
      if (!comesToTheTop(sketch, beneath + 1)) continue;
      const entry = CODES * beneath + card;
      let at = this.size++;
      for (; at > 0 && (entries[at - 1] as number) > entry; at--) {
        entries[at] = entries[at - 1] as number;
      }
      entries[at] = entry;
    }
  }
}

/** Whether turning the stock shows the talon's card at this place, counted from 1. */
function comesToTheTop({ waste, talonSize }: Sketch, place: number): boolean {
  const onThisPass = place >= waste && (place - waste) % CARDS_PER_DRAW === 0;
  return onThisPass || place % CARDS_PER_DRAW === 0 || place === talonSize;
}
