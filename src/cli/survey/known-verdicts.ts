import { InputError } from '../../input/error.ts';
import type { Verdict } from '../../search/solution.ts';

/** A deal's two bits are an index into this. */
const STATES = [undefined, 'unknown', 'winnable', 'unwinnable'] as const;

/** The verdicts read from files: two bits a deal where they lie close, and some bytes where they do not. */
export class KnownVerdicts {
  readonly counts: Record<Verdict, number> = { winnable: 0, unwinnable: 0, unknown: 0 };
  /** Sixteen deals to a word. An array's holes take no room where it has many. */
  private readonly words: number[] = [];

  get(deal: number): Verdict | undefined {
    return STATES[((this.words[deal >> 4] ?? 0) >> (2 * (deal % 16))) & 0b11];
  }

  /** A deal counts once, and a decision replaces `unknown`. Throws if two decisions differ. */
  add(deal: number, verdict: Verdict): void {
    const known = this.get(deal);
    if (known === verdict || (known && verdict === 'unknown')) return;
    if (known && known !== 'unknown') {
      throw new InputError(`deal ${deal} is ${verdict} here, but was ${known} before`);
    }
    if (known) this.counts[known]--;
    this.counts[verdict]++;
    const change = STATES.indexOf(known) ^ STATES.indexOf(verdict);
    this.words[deal >> 4] = (this.words[deal >> 4] ?? 0) ^ (change << (2 * (deal % 16)));
  }
}
