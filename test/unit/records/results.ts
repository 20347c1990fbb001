let serial = 0;

/** An unaided win, but for the changes. Each is a minute later than the one before. */
export function result(changes = {}) {
  serial += 1;
  return {
    id: `game-${serial}`,
    rules: 'classic',
    deal: serial,
    level: 'easy',
    mode: 'standard',
    day: null,
    outcome: 'won',
    aided: false,
    cards: 52,
    moves: 120,
    elapsedMs: 300_000,
    at: Date.UTC(2026, 0, 1) + serial * 60_000,
    ...changes,
  };
}
