import * as v from 'valibot';
import { DEALT, type Dealt } from '../../formats/settings.ts';
import { catalogueOf } from '../../games/catalogues.ts';
import type { TableGame } from '../../handling/table-game.ts';
import { dealingOrder, type Level } from '../../levels/catalogue.ts';
import { type Attempt, startAttempt } from '../../session/attempt.ts';
import { startSession } from '../../session/session.ts';
import type { Archive } from '../storage/archive.ts';
import { randomId } from '../storage/random-id.ts';

/** A deal's number, or the kind of deal to pick. */
export type DealChoice = number | Level | 'random';

/** Enough for a lifetime, with numbers short enough to pass on to a friend. */
const RANDOM_DEALS = 9_999_999;

/** A new standard game on a deal whose level is known. */
export function freshAttempt(
  table: TableGame,
  rules: string,
  deal: number,
  level: Level | null = null,
): Attempt {
  return { ...startAttempt(randomId(), startSession(table, deal, rules), Date.now()), level };
}

/** The same cards again, for no money. Help that was given is still known, so it stays on record. */
export function anotherTry({ session, level, day, hints, sawSolution }: Attempt): Attempt {
  const fresh = freshAttempt(session.table, session.opening.rules, session.deal, level);
  return { ...fresh, mode: day ? 'daily' : 'standard', day, hints, sawSolution };
}

export function randomDeal(): number {
  return randomUpTo(RANDOM_DEALS);
}

/**
 * Starts a game. No graded deal comes twice before its level is used up. If the graded deals
 * cannot be loaded, the game has no level.
 */
export async function dealGame(
  archive: Pick<Archive, 'state' | 'write'>,
  table: TableGame,
  askedRules: string,
  choice: DealChoice,
): Promise<Attempt> {
  const { id, ruleSets } = table.game;
  const rules = ruleSets.find(({ level }) => level === choice)?.id ?? askedRules;
  const catalogue = catalogueOf(table.game, rules);
  if (typeof choice === 'number') {
    return freshAttempt(table, rules, choice, await catalogue.levelOf(choice).catch(() => null));
  }
  const deals = choice !== 'random' && (await catalogue.deals(choice).catch(() => undefined));
  if (!deals) return freshAttempt(table, rules, randomDeal());

  // Read afresh each time, since another tab may have dealt too.
  const stored = await archive.state('dealt');
  const { seed, counts }: Dealt = v.is(DEALT, stored)
    ? stored
    : { seed: randomUpTo(2 ** 31), counts: {} };
  const key = `${id} ${rules} ${choice}`;
  const turn = counts[key] ?? 0;
  archive.write({ state: { dealt: { seed, counts: { ...counts, [key]: turn + 1 } } } });
  return freshAttempt(table, rules, dealingOrder(deals, seed)(turn), choice);
}

function randomUpTo(last: number): number {
  return 1 + Math.floor(Math.random() * last);
}
