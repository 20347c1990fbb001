// All search runs here, so that the table never waits for it.
import { expose } from 'comlink';
import { Coach, fairHint, type History } from '../../coach/coach.ts';
import type { Sliced } from '../../coach/sliced.ts';
import type { Move } from '../../games/game.ts';
import type { Position } from '../../games/position.ts';
import { parseGame } from '../../games/registry.ts';

/** A game so far. Its moves cross to the worker far faster than its positions would. */
export interface Question {
  readonly opening: Position;
  readonly turns: readonly (readonly Move[])[];
}

/** A question makes any earlier one in its lane unwanted. */
export type Lane = 'hint' | 'standing' | 'playback';

const WORK_MS = 20;

const coach = new Coach();
const latest = new Map<Lane, unknown>();
/** One search at a time, so that only one needs memory. */
let queue: Promise<unknown> = Promise.resolve();

/** Resolves to undefined if the answer is no longer wanted. */
function inLane<T>(lane: Lane, work: Sliced<T>): Promise<T | undefined> {
  latest.set(lane, work);
  const answer = queue.then(async () => {
    while (latest.get(lane) === work) {
      const pauseAt = performance.now() + WORK_MS;
      do {
        const step = work.next();
        if (step.done) return step.value;
      } while (performance.now() < pauseAt);
      // A busy worker hears no messages.
      await new Promise((resolve) => setTimeout(resolve));
    }
    return undefined;
  });
  queue = answer.catch(() => {});
  return answer;
}

function historyOf({ opening, turns }: Question): History {
  const game = parseGame(opening.game);
  const history = [opening];
  for (const moves of turns) {
    const before = history.at(-1) as Position;
    history.push(moves.reduce((position, move) => game.play(position, move).position, before));
  }
  return history;
}

const api = {
  hint: (question: Question) => inLane('hint', coach.hint(historyOf(question))),
  fairHint: (question: Question) => fairHint(historyOf(question)),
  standing: (question: Question) => inLane('standing', coach.standing(historyOf(question))),
  review: (question: Question) => inLane('playback', coach.review(historyOf(question))),
  solution: (question: Question) => inLane('playback', coach.solution(historyOf(question))),
  cancel: (lane: Lane): void => void latest.delete(lane),
};

export type CoachApi = typeof api;
expose(api);
