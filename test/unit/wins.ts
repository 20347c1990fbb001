import { readFileSync } from 'node:fs';

export const fixture = (name) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

export const recordsIn = (name) =>
  fixture(name)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Won games of Canfield. */
export const WINS = recordsIn('wins.jsonl');
/** A won game under every rule set of every relative. */
export const RELATIVES_WINS = recordsIn('relatives-wins.jsonl');
/** Won games of Storehouse, and under some of the other rules with switches. */
export const HOUSE_RULES_WINS = recordsIn('house-rules-wins.jsonl');
export const ALL_WINS = [...WINS, ...RELATIVES_WINS, ...HOUSE_RULES_WINS];

/** A Normal game that a hasty player loses with its 23rd move, 6H-t1. */
export const THROWN_AWAY = JSON.parse(fixture('thrown-away.json'));
