import { InputError } from '../../input/error.ts';
import type { Verdict } from '../../search/solution.ts';

/** A deal's two bits are an index into this. */
const STATES = [undefined, 'unknown', 'winnable', 'unwinnable'] as const;
const DEALS_PER_BYTE = 4;
const DEALS_PER_PAGE = 4096;
/** Up to this many, a list of a page's verdicts takes less room than its bits. */
const MOST_LISTED = 64;

/** A list holds each deal's place in the page, times four, plus its state. Later entries win. */
type Page = Uint8Array | number[];

/** The verdicts read from files: two bits a deal where they lie close, and some bytes where they do not. */
export class KnownVerdicts {
  readonly counts: Record<Verdict, number> = { winnable: 0, unwinnable: 0, unknown: 0 };
  private readonly pages = new Map<number, Page>();

  get(deal: number): Verdict | undefined {
    const page = this.pages.get(pageOf(deal)) ?? [];
    const bits = Array.isArray(page)
      ? page.findLast((entry) => entry >> 2 === deal % DEALS_PER_PAGE)
      : (page[byteOf(deal)] ?? 0) >> shiftOf(deal);
    return STATES[(bits ?? 0) & 0b11];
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

    const entry = (deal % DEALS_PER_PAGE) * 4 + STATES.indexOf(verdict);
    this.pages.set(pageOf(deal), withEntry(this.pages.get(pageOf(deal)) ?? [], entry));
  }
}

function withEntry(page: Page, entry: number): Page {
  if (!Array.isArray(page)) {
    const place = entry >> 2;
    const otherDeals = (page[byteOf(place)] ?? 0) & ~(0b11 << shiftOf(place));
    page[byteOf(place)] = otherDeals | ((entry & 0b11) << shiftOf(place));
    return page;
  }
  // Unlike `push`, this leaves no spare room.
  const listed = page.concat(entry);
  if (listed.length <= MOST_LISTED) return listed;
  return listed.reduce<Page>(withEntry, new Uint8Array(DEALS_PER_PAGE / DEALS_PER_BYTE));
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
