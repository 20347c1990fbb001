// Picks deals, and starts games on them.

import * as v from 'valibot';
import { DEALT, type Dealt } from '../../formats/settings.ts';
import { levelOf, listedDeals } from '../../games/catalogues.ts';
import type { TableGame } from '../../handling/table-game.ts';
import { dealingOrder, type Level } from '../../levels/catalogue.ts';
import type { GradedDeal } from '../../levels/on-demand.ts';
import type { Listing } from '../../rules/game.ts';
import { parseRules } from '../../rules/rule-sets.ts';
import { type Attempt, isFinal } from '../../session/attempt.ts';
import * as gradingWords from '../../text/compiled/next-deal.ts';
import * as words from '../../text/compiled/notices.ts';
import type { Message } from '../../text/message.ts';
import type { Archive } from '../storage/archive.ts';
import { CoachClient } from '../worker/client.ts';
import type { DealWanted } from '../worker/worker.ts';
import type { GameInPlay } from './game-in-play.ts';
import { LEVEL_NAMES } from './game-names.ts';
import { freshAttempt } from './tries.ts';

/** Enough for a lifetime, with numbers short enough to pass on to a friend. */
const RANDOM_DEALS = 9_999_999;

/** A deal's number, or the kind of deal to pick. */
export type DealChoice = number | Level | 'random';

interface Picked {
  /** With none, any deal will do. */
  readonly deal?: number;
  readonly level?: Level;
  /** Why it is not of the level that was chosen. */
  readonly note?: Message;
}

export function randomDeal(): number {
  return 1 + Math.floor(Math.random() * RANDOM_DEALS);
}

export async function dealGame(
  archive: Archive,
  table: TableGame,
  askedRules: string,
  choice: DealChoice,
): Promise<{ readonly attempt: Attempt; readonly note?: Message }> {
  const rules = table.game.ruleSets.find(({ level }) => level === choice)?.id ?? askedRules;
  const { deal, level = null, note } = await pick(archive, table.game, rules, choice);
  return { attempt: freshAttempt(table, rules, deal ?? randomDeal(), { level }), note };
}

async function pick(
  archive: Archive,
  game: Listing,
  rules: string,
  choice: DealChoice,
): Promise<Picked> {
  const { changes, hasNoLevels } = parseRules(game, rules);
  if (typeof choice === 'number')
    return { deal: choice, level: await levelOf(game, rules, choice).catch(() => undefined) };
  if (choice === 'random' || hasNoLevels) return {};
  try {
    if (changes) return await takeDeal({ game: game.id, rules, level: choice });
    const deals = await listedDeals(game, rules, choice);
    return { deal: await nextOf(archive, deals, `${game.id} ${rules} ${choice}`), level: choice };
  } catch {
    return { note: words.ungraded };
  }
}

/** No deal of a list comes twice before the list is used up. */
async function nextOf(archive: Archive, deals: readonly number[], list: string): Promise<number> {
  // Read afresh each time, since another tab may have dealt too.
  const stored = await archive.state('dealt');
  const { seed, counts }: Dealt = v.is(DEALT, stored)
    ? stored
    : { seed: Math.floor(Math.random() * 2 ** 31), counts: {} };
  const turn = counts[list] ?? 0;
  archive.write({ state: { dealt: { seed, counts: { ...counts, [list]: turn + 1 } } } });
  return dealingOrder(deals, seed)(turn);
}

// Under house rules, a worker of its own grades the next deal ahead of time, so that no hint waits for it.

/** `undefined` if another deal was asked for meanwhile. */
type Finding = Promise<GradedDeal | 'none' | undefined>;

const grader = new CoachClient();
/** The id of the last game whose deal was sent to be graded. */
let graded: string | undefined;
let next: { readonly key: string; readonly finding: Finding } | undefined;

/** Finds the level of a deal that was asked for by number, and once play begins prepares the next. */
export async function gradeAround(inPlay: GameInPlay): Promise<void> {
  const { id, level, mode, session } = inPlay.attempt;
  const { game, rules } = session.opening;
  if (!parseRules(session.table.game, rules).changes) return;
  if (level && session.turns.length > 0) await prepareDeal({ game, rules, level });
  const isNumbered = mode === 'standard' && new URLSearchParams(location.search).has('deal');
  if (level || !isNumbered || graded === id) return;
  graded = id;
  const found = await grader.send<Level | undefined>((api) => api.grade(game, rules, session.deal));
  const { attempt } = inPlay;
  if (found && attempt.id === id && !isFinal(attempt)) inPlay.note({ ...attempt, level: found });
}

/** Starts to look for such a deal, unless one is on its way or ready. Rejects if the worker fails. */
export function prepareDeal(wanted: DealWanted): Finding {
  const key = `${wanted.game} ${wanted.rules} ${wanted.level}`;
  if (next?.key === key) return next.finding;
  const finding = grader.send<Awaited<Finding>>((api) => api.findDeal(wanted, randomDeal()));
  next = { key, finding };
  // Whoever waits for this deal hears of a failure, and the next to ask starts afresh.
  finding.catch(() => {
    if (next?.finding === finding) next = undefined;
  });
  return finding;
}

/** The deal that was prepared, with a note if it is not of the level wanted. The next is then begun. */
async function takeDeal(wanted: DealWanted): Promise<Picked> {
  const found = await prepareDeal(wanted);
  if (!found) return {};
  next = undefined;
  void prepareDeal(found === 'none' ? wanted : { ...wanted, level: found.level });
  return { ...(found !== 'none' && found), note: shortfallOf(wanted.level, found) };
}

/** What to say when the rules have no deal of the level wanted. */
export function shortfallOf(wanted: Level, found: GradedDeal | 'none'): Message | undefined {
  if (found === 'none') return gradingWords.noGradedDeal;
  const names = { wanted: LEVEL_NAMES[wanted], found: LEVEL_NAMES[found.level] };
  return found.level === wanted ? undefined : gradingWords.otherLevel(names);
}
