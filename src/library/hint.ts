import { type Hint as Answer, Coach, HINT_MS } from '../coach/coach.ts';
import type { GameRecord } from '../formats/record.ts';
import { importCoaching } from '../games/manifest.ts';
import type { Position } from '../rules/position.ts';
import { Deadline, runPausing } from '../search/sliced.ts';
import type { Verdict } from '../search/solution.ts';
import { say } from '../text/say.ts';
import { gameSoFar } from './history.ts';
import { checkOptions } from './options.ts';

export interface HintOptions {
  /** False asks for the hint that rests only on the cards that have been seen. */
  readonly peek?: boolean;
  /** Search for no longer than this, and then guess: 1,500 by default. */
  readonly timeLimitMs?: number;
}

export interface Hint {
  /** In notation, or null if there is none to suggest. */
  readonly move: string | null;
  readonly reason: string;
  /** The move and the rest up to its aim. Empty if there is no move. */
  readonly plan: readonly string[];
  /** What the plan is for, where the move serves an aim. */
  readonly aim?: string;
  /** `unknown` for a hint that does not peek, and whenever a card is unknown. */
  readonly verdict: Verdict;
  /** With unknown cards, how likely the careful player is to win, from 0 to 1. */
  readonly chance?: number;
}

export async function hint(given: GameRecord | Position, options: HintOptions = {}): Promise<Hint> {
  checkOptions(options);
  const time = new Deadline(options.timeLimitMs ?? HINT_MS);
  const { game, history, isDealt = false } = gameSoFar(given);
  const coach = new Coach(await importCoaching(game.id));
  const peeks = options.peek !== false;
  await runPausing(coach.recall(history, peeks, time));
  const answer = await runPausing(
    peeks ? coach.hint(history, time) : coach.fairHint(history, time),
  );
  const chance = 'chance' in answer ? answer.chance : undefined;
  const aim = 'move' in answer ? answer.aim : undefined;
  const plan = 'move' in answer ? (aim?.line ?? [answer.move, ...answer.further]) : [];
  const { reason, verdict } = describe(answer, peeks, isDealt);
  return {
    move: plan[0] ? game.makeMove(plan[0]) : null,
    reason,
    plan: plan.map(game.makeMove),
    ...(aim && { aim: say(aim.text) }),
    verdict,
    ...(chance !== undefined && { chance: Number(chance.toFixed(3)) }),
  };
}

function describe(
  answer: Answer,
  peeks: boolean,
  isDealt: boolean,
): Pick<Hint, 'reason' | 'verdict'> {
  if (answer.kind === 'winning') {
    const source = answer.restsOnHidden ? ' (chosen by looking at hidden cards)' : '';
    return { reason: say(answer.reason) + source, verdict: 'winnable' };
  }
  if (answer.kind === 'won') return { reason: 'The game is already won', verdict: 'winnable' };
  if (answer.kind === 'unnamed') {
    const reason = `A card that is written ?? has turned up in ${answer.pile}: write which it is`;
    return { reason, verdict: 'unknown' };
  }
  if (answer.kind !== 'lost') {
    const guess = 'reason' in answer ? say(answer.reason) : 'No helpful move is in sight';
    const why = answer.hasUnknown
      ? 'from the cards that are seen: there is no verdict while some are unknown'
      : peeks
        ? 'a guess: the search could not tell in time'
        : 'a guess, from the cards that have been seen';
    return { reason: `${guess} (${why})`, verdict: 'unknown' };
  }
  const { firstLost, lastWinnable } = answer;
  const since =
    lastWinnable === 0 ? `at the ${isDealt ? 'deal' : 'start'}` : `after move ${lastWinnable}`;
  const lost =
    lastWinnable === undefined
      ? 'The game is lost'
      : `The game is lost; it could still be won ${since}`;
  const never = isDealt ? 'This deal could never be won' : 'This position cannot be won';
  return { reason: firstLost === 0 ? never : lost, verdict: 'unwinnable' };
}
