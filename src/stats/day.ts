/** A date with no time of day, as in `2026-12-25`. Days sort as text. */
export type Day = string;

/** The moment at which a day begins in UTC. */
export function startOf(day: Day): number {
  return Date.parse(`${day}T00:00Z`);
}

export function dayAt(utcMs: number): Day {
  return new Date(utcMs).toISOString().slice(0, 10);
}

/** The 31st of a short month would be parsed, as a day of the next. */
export function isDay(text: string): boolean {
  return (
    /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(startOf(text)) && dayAt(startOf(text)) === text
  );
}
