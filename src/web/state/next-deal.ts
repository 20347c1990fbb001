// Under house rules, a worker of its own grades the next deal ahead of time, so that no hint waits for it.

import type { Level } from '../../levels/catalogue.ts';
import type { GradedDeal } from '../../levels/on-demand.ts';
import { isFinal } from '../../session/attempt.ts';
import * as words from '../../text/compiled/next-deal.ts';
import type { Message } from '../../text/message.ts';
import { CoachClient } from '../worker/client.ts';
import type { DealWanted } from '../worker/worker.ts';
import type { GameInPlay } from './game-in-play.ts';
import { LEVEL_NAMES } from './game-names.ts';
import { randomDeal } from './random-deal.ts';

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
export async function takeDeal(
  wanted: DealWanted,
): Promise<Partial<GradedDeal> & { readonly note?: Message }> {
  const found = await prepareDeal(wanted);
  if (!found) return {};
  next = undefined;
  void prepareDeal(found === 'none' ? wanted : { ...wanted, level: found.level });
  return { ...(found !== 'none' && found), note: shortfallOf(wanted.level, found) };
}

/** What to say when the rules have no deal of the level wanted. */
export function shortfallOf(wanted: Level, found: GradedDeal | 'none'): Message | undefined {
  if (found === 'none') return words.noGradedDeal;
  const names = { wanted: LEVEL_NAMES[wanted], found: LEVEL_NAMES[found.level] };
  return found.level === wanted ? undefined : words.otherLevel(names);
}
