/** A whole percentage that is 0 only for none, and 100 only for all. */
export function percent(part: number, whole = 1): number {
  if (part === 0) return 0;
  if (part === whole) return 100;
  return Math.min(99, Math.max(1, Math.round((100 * part) / whole)));
}
