import { type Signal, signal } from '@preact/signals';
import * as v from 'valibot';
import { type Level, levelOf, pickDeals } from '../../coach/catalogue/catalogue.ts';
import type { TableGame } from '../../games/table-game.ts';
import type { Sitting } from '../../play/saved-game.ts';
import { startSession } from '../../play/session.ts';

/** A deal's number, or the kind of deal to pick. */
export type DealChoice = number | Level | 'random';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
/** This player's own order of the graded deals, and how far into it each level has got. */
const DEALT = v.object({ seed: count, counts: v.record(v.string(), count) });
export type Dealt = v.InferOutput<typeof DEALT>;

/** Enough for a lifetime, with numbers short enough to pass on to a friend. */
const RANDOM_DEALS = 9_999_999;

/** Starts games, and sees to it that no graded deal comes twice before its level is used up. */
export class Dealer {
  readonly dealt: Signal<Dealt>;
  private readonly table: TableGame;

  constructor(table: TableGame, stored: unknown) {
    this.table = table;
    this.dealt = signal(v.is(DEALT, stored) ? stored : { seed: randomUpTo(2 ** 31), counts: {} });
  }

  begin(rules: string, choice: DealChoice): Sitting {
    const deal = this.pick(rules, choice);
    return {
      id: randomId(),
      session: startSession(this.table, deal, rules),
      level: choice === 'random' ? null : (levelOf(rules, deal) ?? null),
      hints: 0,
      sawSolution: false,
      elapsedMs: 0,
      startedAt: Date.now(),
    };
  }

  /** Takes over what another tab has dealt. */
  follow(dealt: unknown): void {
    if (v.is(DEALT, dealt)) this.dealt.value = dealt;
  }

  private pick(rules: string, choice: DealChoice): number {
    if (typeof choice === 'number') return choice;
    if (choice === 'random') return randomUpTo(RANDOM_DEALS);
    const { seed, counts } = this.dealt.value;
    const key = `${this.table.game.id} ${rules} ${choice}`;
    const dealt = (counts[key] ?? 0) + 1;
    this.dealt.value = { seed, counts: { ...counts, [key]: dealt } };
    return pickDeals(rules, choice, seed, dealt).at(-1) as number;
  }
}

/** Not randomUUID, which a page served over plain HTTP does not have. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function randomUpTo(last: number): number {
  return 1 + Math.floor(Math.random() * last);
}
