import { InputError } from '../../cards/input-error.ts';
import type { Verdict } from '../../solver/solve.ts';

/** A deal's two bits are an index into this. */
const STATES = [undefined, 'unknown', 'winnable', 'unwinnable'] as const;
const DEALS_PER_BYTE = 4;
const DEALS_PER_PAGE = 4096;

/** The verdicts read from files, one for each deal, in a quarter of a megabyte a million deals. */
export class VerdictTable {
  readonly counts: Record<Verdict, number> = { winnable: 0, unwinnable: 0, unknown: 0 };
  private readonly pages = new Map<number, Uint8Array>();

  get(deal: number): Verdict | undefined {
    const byte = this.pages.get(pageOf(deal))?.[byteOf(deal)] ?? 0;
    return STATES[(byte >> shiftOf(deal)) & 0b11];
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

    const page = this.pages.get(pageOf(deal)) ?? new Uint8Array(DEALS_PER_PAGE / DEALS_PER_BYTE);
    this.pages.set(pageOf(deal), page);
    const otherDeals = (page[byteOf(deal)] ?? 0) & ~(0b11 << shiftOf(deal));
    page[byteOf(deal)] = otherDeals | (STATES.indexOf(verdict) << shiftOf(deal));
  }
}

function pageOf(deal: number): number {
  return Math.floor(deal / DEALS_PER_PAGE);
}

function byteOf(deal: number): number {
  return Math.floor((deal % DEALS_PER_PAGE) / DEALS_PER_BYTE);
}

function shiftOf(deal: number): number {
  return (deal % DEALS_PER_BYTE) * 2;
}
