// All search runs here, so that the table never waits for it.

import { expose } from 'comlink';
import { type History, presentOf } from '../../coach/adviser.ts';
import { Coach } from '../../coach/coach.ts';
import { importAdviser } from '../../games/manifest.ts';
import { type Game, type Move, positionAfter } from '../../rules/game.ts';
import type { Position } from '../../rules/position.ts';
import type { Sliced } from '../../search/sliced.ts';

/** A game so far. Its moves cross to the worker far faster than its positions would. */
export interface Question {
  readonly opening: Position;
  readonly turns: readonly (readonly Move[])[];
}

/** A question makes any earlier one in its lane unwanted. */
export type Lane = 'hint' | 'winnability' | 'playback';

const WORK_MS = 20;

const coaches = new Map<string, Promise<Coach>>();
const latest = new Map<Lane, unknown>();
/** One search at a time, so that only one needs memory. */
let queue: Promise<unknown> = Promise.resolve();

/** A game's rules and search are fetched when it is first asked about. */
function coachOf(game: string): Promise<Coach> {
  const coach = coaches.get(game) ?? importAdviser(game).then((adviser) => new Coach(adviser));
  coaches.set(game, coach);
  return coach;
}

/** Resolves to undefined if the answer is no longer wanted. */
function inLane<T>(
  lane: Lane,
  question: Question,
  ask: (coach: Coach, history: History) => Sliced<T>,
): Promise<T | undefined> {
  latest.set(lane, question);
  const answer = queue.then(async () => {
    const coach = await coachOf(question.opening.game);
    if (latest.get(lane) !== question) return undefined;
    const work = ask(coach, historyOf(coach.game, question));
    while (latest.get(lane) === question) {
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

function historyOf(game: Game, { opening, turns }: Question): History {
  const history = [opening];
  for (const moves of turns) history.push(positionAfter(game, presentOf(history), moves));
  return history;
}

const api = {
  hint: (question: Question) => inLane('hint', question, (coach, history) => coach.hint(history)),
  fairHint: (question: Question) =>
    inLane('hint', question, (coach, history) => coach.fairHint(history)),
  winnability: (question: Question) =>
    inLane('winnability', question, (coach, history) => coach.winnability(history)),
  review: (question: Question) =>
    inLane('playback', question, (coach, history) => coach.review(history, question.turns)),
  solution: (question: Question) =>
    inLane('playback', question, (coach, history) => coach.solution(history)),
  warmUp: async (game: string): Promise<void> => void (await coachOf(game)),
  ping: (): void => {},
  cancel: (lane: Lane): void => void latest.delete(lane),
};

export type CoachApi = typeof api;
expose(api);
