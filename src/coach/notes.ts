// Puts a review's findings into words.

import { knowsAll, type Sight } from '../players/sight.ts';
import { type Move, positionAfter } from '../rules/game.ts';
import { STOCK } from '../rules/piles.ts';
import { type Position, topOf } from '../rules/position.ts';
import type { Sliced } from '../search/sliced.ts';
import * as words from '../text/compiled/costs.ts';
import type { Message } from '../text/message.ts';
import { sentences } from '../text/say.ts';
import { adviceAlong } from './advice.ts';
import type { Aim } from './aim.ts';
import { type Cause, type Decision, sharpened, UNCLEAR } from './cause.ts';
import { causeWords } from './cause-words.ts';
import type { Coaching } from './coaching.ts';
import type { Fall } from './falls.ts';
import { cardMovesIn, type Played } from './lines.ts';
import type { Lesson } from './mistakes.ts';
import { goalWords, namerAt } from './naming.ts';
import type { Oracle } from './oracle.ts';
import type { Note } from './review.ts';
import { losesAt, type TurningPoint, verdictAt } from './turning-point.ts';

/** A smaller one is within the error of a chance. */
const LEAST_FALL = 0.015;

/** A game under review, with what the player knew at each position, and where the last win went. */
export interface Studied extends Played {
  readonly coaching: Coaching;
  readonly oracle: Oracle;
  readonly sights: readonly Sight[];
  readonly point: TurningPoint;
}

export function decisionAt({ sights, moves }: Studied, at: number): Decision {
  return { before: sights[at] as Sight, move: moves[at] as Move, after: sights[at + 1] as Sight };
}

export function* mistakeNote(
  studied: Studied,
  at: number,
  lesson: Lesson,
  kept: number,
): Sliced<Note> {
  const { coaching, oracle, history, point } = studied;
  const { game } = coaching;
  const { before, move } = decisionAt(studied, at);
  const real = history[at] as Position;
  const { line, best } = lesson;
  const isFatal = losesAt(studied.point, at) && (knowsAll(before) || lesson.cause === UNCLEAR);
  const cause: Cause = isFatal
    ? { ...lesson.cause, kind: 'lost' }
    : yield* sharpened(game, real, move, lesson);
  // A hint there could give the very move that is blamed.
  const wasLucky =
    verdictAt(point, at + 1) === 'winnable' &&
    (yield* oracle.verdict(positionAfter(game, real, line), 'modest')) === 'unwinnable';
  const [gist, detail] = causeWords(cause, line, namerAt(coaching, real), knowsAll(before));
  const reason = sentences(
    gist,
    isFatal && !knowsAll(before) && words.restedOnHidden,
    wasLucky && words.wasLucky,
  );
  return {
    ...noteOf(studied, at, 'mistake', reason, line),
    detail,
    cause,
    ...(best - kept >= LEAST_FALL && { fall: [best, kept] }),
  };
}

export function badLuckNote(studied: Studied, { at, before, after, from, to }: Fall): Note {
  const [card] = studied.coaching.game.piles
    .flatMap((pile) => (pile === STOCK ? [] : (topOf(after.position, pile) ?? [])))
    .filter(({ id }) => before.unseen.has(id));
  const isOne = before.unseen.size - after.unseen.size === 1;
  const reason = card && isOne ? words.badCard({ card }) : words.badCards;
  return { ...noteOf(studied, at, 'unlucky', reason, []), fall: [from, to] };
}

export function wayOnNote(studied: Studied, { goal, line }: Aim): Note {
  const { coaching, history, moves, point } = studied;
  const name = namerAt(coaching, history.at(-1) as Position);
  const gain = words.wayOn({ moves: cardMovesIn(line).length, goal: goalWords(goal, name) });
  const standing = { winnable: words.wayOnWins, unwinnable: words.wayOnLoses, unknown: undefined };
  const reason = sentences(gain, standing[verdictAt(point, moves.length)]);
  return noteOf(studied, moves.length, 'way-on', reason, line);
}

export function hindsightNote(studied: Studied, at: number, line: readonly Move[]): Note {
  const reason = losesAt(studied.point, at) ? words.noWinAfter : words.noOrdinaryWinAfter;
  return noteOf(studied, at, 'ordinary-win-lost', reason, line);
}

function noteOf(
  { coaching, history, sights }: Studied,
  at: number,
  kind: Note['kind'],
  reason: Message,
  better: readonly Move[],
): Note {
  const seen = { position: history[at] as Position, unseen: (sights[at] as Sight).unseen };
  const steps = adviceAlong(coaching, seen, better).map((step) => step.reason);
  return { at, kind, reason, better, steps };
}
