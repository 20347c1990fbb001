import * as v from 'valibot';
import { DEALT, type Dealt } from '../../formats/settings.ts';
import { catalogueOf } from '../../games/catalogues.ts';
import type { TableGame } from '../../handling/table-game.ts';
import { dealingOrder, type Level } from '../../levels/catalogue.ts';
import type { GradedDeal } from '../../levels/on-demand.ts';
import { parseRules } from '../../rules/rule-sets.ts';
import { type Attempt, startAttempt } from '../../session/attempt.ts';
import { startSession } from '../../session/session.ts';
import * as words from '../../text/compiled/notices.ts';
import type { Message } from '../../text/message.ts';
import type { Archive } from '../storage/archive.ts';
import { randomId } from '../storage/random-id.ts';
import { randomDeal, randomUpTo } from './random-deal.ts';

/** A deal's number, or the kind of deal to pick. */
export type DealChoice = number | Level | 'random';

/** A new standard game on a deal whose level is known. */
export function freshAttempt(
  table: TableGame,
  rules: string,
  deal: number,
  level: Level | null = null,
): Attempt {
  return { ...startAttempt(randomId(), startSession(table, deal, rules), Date.now()), level };
}

export interface FreshDeal {
  readonly attempt: Attempt;
  /** Why it is not of the level that was chosen. */
  readonly note?: Message;
}

/** Starts a game. No listed deal comes twice before its level is used up. */
export async function dealGame(
  archive: Pick<Archive, 'state' | 'write'>,
  table: TableGame,
  askedRules: string,
  choice: DealChoice,
): Promise<FreshDeal> {
  const { id, ruleSets } = table.game;
  const rules = ruleSets.find(({ level }) => level === choice)?.id ?? askedRules;
  const { changes, hasNoLevels } = parseRules(table.game, rules);
  const catalogue = catalogueOf(table.game, rules);
  const dealt = ({
    deal = randomDeal(),
    level,
    note,
  }: Partial<GradedDeal> & Pick<FreshDeal, 'note'>): FreshDeal => ({
    attempt: freshAttempt(table, rules, deal, level),
    note,
  });
  if (typeof choice === 'number')
    return dealt({ deal: choice, level: await catalogue.levelOf(choice).catch(() => undefined) });
  if (choice === 'random' || hasNoLevels) return dealt({});
  const notLoaded = { note: words.ungraded };
  if (changes) {
    const wanted = { game: id, rules, level: choice };
    return dealt(
      await import('./next-deal.ts')
        .then(({ takeDeal }) => takeDeal(wanted))
        .catch(() => notLoaded),
    );
  }

  // Read afresh each time, since another tab may have dealt too.
  const stored = await archive.state('dealt');
  const key = `${id} ${rules} ${choice}`;
  const { seed, counts }: Dealt = v.is(DEALT, stored)
    ? stored
    : { seed: randomUpTo(2 ** 31) - 1, counts: {} };
  const turn = counts[key] ?? 0;
  const deal = await catalogue.deals(choice).then(
    (deals) => dealingOrder(deals, seed)(turn),
    () => undefined,
  );
  if (!deal) return dealt(notLoaded);
  archive.write({ state: { dealt: { seed, counts: { ...counts, [key]: turn + 1 } } } });
  return dealt({ deal, level: choice });
}
