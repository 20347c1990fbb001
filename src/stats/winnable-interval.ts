/** How many deals got each verdict. */
export interface VerdictCounts {
  readonly winnable: number;
  readonly unwinnable: number;
  readonly unknown: number;
}

/** The normal distribution holds 95% of its mass within this many standard deviations. */
const Z = 1.959963984540054;

/**
 * The 95% Wilson interval for the share of all deals that can be won. Its low end counts the
 * undecided deals as lost, and its high end as won.
 */
export function winnableInterval(counts: VerdictCounts): [low: number, high: number] {
  const deals = counts.winnable + counts.unwinnable + counts.unknown;
  return [leastShare(counts.winnable, deals), 1 - leastShare(counts.unwinnable, deals)];
}

/** The low end of the Wilson interval for `count` out of `total`. */
function leastShare(count: number, total: number): number {
  if (count === 0) return 0;
  const spread = Z * Math.sqrt((count * (total - count)) / total + Z ** 2 / 4);
  return (count + Z ** 2 / 2 - spread) / (total + Z ** 2);
}
