// All search runs here, so that the table never waits for it.

import { expose } from 'comlink';
import { Coach, HINT_MS } from '../../coach/coach.ts';
import { withFalls } from '../../coach/falls.ts';
import { type History, presentOf } from '../../coach/lines.ts';
import type { Retry } from '../../coach/retry.ts';
import type { Review } from '../../coach/review.ts';
import { importCoaching, importGrader } from '../../games/manifest.ts';
import { LEVELS, type Level } from '../../levels/catalogue.ts';
import { DealFinder, type GradedDeal } from '../../levels/on-demand.ts';
import { type Game, type Move, positionAfter } from '../../rules/game.ts';
import type { Position } from '../../rules/position.ts';
import type { Sliced } from '../../search/sliced.ts';
import { Deadline, throttled } from '../../search/sliced.ts';
import { locale } from '../../text/compiled/language.ts';
import { cancel, inLane, type Lane } from './lanes.ts';

/** A game so far. Its moves cross to the worker far faster than its positions would. */
export interface Question {
  readonly opening: Position;
  readonly turns: readonly (readonly Move[])[];
}

export interface DealWanted {
  readonly game: string;
  readonly rules: string;
  readonly level: Level;
}

const PROGRESS_MS = 120;

const coaches = new Map<string, Promise<Coach>>();
const finders = new Map<string, DealFinder>();

/** A game's rules and search are fetched when it is first asked about. */
function coachOf(game: string): Promise<Coach> {
  const coach = coaches.get(game) ?? importCoaching(game).then((coaching) => new Coach(coaching));
  coaches.set(game, coach);
  return coach;
}

function askCoach<T>(
  lane: Lane,
  question: Question,
  ask: (coach: Coach, history: History) => Sliced<T>,
): Promise<T | undefined> {
  return inLane(lane, async () => {
    const coach = await coachOf(question.opening.game);
    return ask(coach, historyOf(coach.game, question));
  });
}

/** Looks from the deal numbered `first` on. */
function findDeal(
  { game, rules, level }: DealWanted,
  first: number,
): Promise<GradedDeal | 'none' | undefined> {
  return inLane('deal', async () => {
    const finder =
      finders.get(`${game} ${rules}`) ?? new DealFinder(await importGrader(game, rules));
    finders.set(`${game} ${rules}`, finder);
    return finder.findNearest(level, first);
  });
}

function historyOf(game: Game, { opening, turns }: Question): History {
  const history = [opening];
  for (const moves of turns) history.push(positionAfter(game, presentOf(history), moves));
  return history;
}

const api = {
  hint: (question: Question, isPatient = false) =>
    askCoach('hint', question, (coach, history) =>
      coach.hint(history, new Deadline(isPatient ? Infinity : HINT_MS)),
    ),
  fairHint: (question: Question) =>
    askCoach('hint', question, (coach, history) => coach.fairHint(history, new Deadline(HINT_MS))),
  winnability: (question: Question) =>
    askCoach('winnability', question, (coach, history) => coach.winnability(history)),
  /** Each of the question's turns is a single move. */
  review: (question: Question, onProgress: (soFar: Review) => void) =>
    askCoach('playback', question, function* (coach, history) {
      const played = { history, moves: question.turns.flat() };
      const settings = { onProgress: throttled(PROGRESS_MS, onProgress) };
      return withFalls(yield* coach.review(played, settings), history);
    }),
  judge: (question: Question, retry: Omit<Retry, 'history'>) =>
    askCoach('playback', question, (coach, history) => coach.judge({ ...retry, history })),
  /** The reason for each move of a line that goes on from the question's. */
  reasons: async (question: Question, line: readonly Move[]) => {
    const coach = await coachOf(question.opening.game);
    return coach.adviceAlong(historyOf(coach.game, question), line).map(({ reason }) => reason);
  },

  hastyWins: async ({ opening }: Question) => (await coachOf(opening.game)).hastyWins(opening),
  solution: (question: Question) =>
    askCoach('playback', question, (coach, history) => coach.solution(history)),
  findDeal,
  grade: (game: string, rules: string, deal: number) =>
    inLane('grade', async () => (await importGrader(game, rules)).grade(deal, LEVELS)),
  warmUp: async (game: string): Promise<void> => void (await coachOf(game)),
  ping: (): void => {},
  cancel,
};

export type CoachApi = typeof api;
expose(api);
// The first date loads the browser's calendars and time zones, which the page then finds ready.
new Date().toLocaleDateString(locale, { dateStyle: 'full' });
