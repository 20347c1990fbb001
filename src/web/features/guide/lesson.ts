// The guided game: which rule of a game's help to tell with each move, worked out from the moves so far.

import { type HelpSection, pointsOf, type Subject } from '../../../handling/help.ts';
import type { Move } from '../../../rules/game.ts';
import { isFoundation, RESERVE, roleOf } from '../../../rules/piles.ts';
import { isOnTop, type Location, locate, type Position, topOf } from '../../../rules/position.ts';
import { playedTurns, positionOf, type Session } from '../../../session/session.ts';
import type { Message } from '../../../text/message.ts';

/** One sentence of the rules. */
export interface Point {
  readonly subject: Subject;
  readonly title: Message;
  readonly text: string;
}

export type Lesson =
  /** With no point, the move is only played, in the hope that the next will show a rule. */
  | { readonly kind: 'step'; readonly point?: Point; readonly number: number }
  /** The last rule has just been told, or the player has gone on since. */
  | { readonly kind: 'hand-over' | 'over' };

/** After so many moves that show no new rule, the rest are told with whatever move comes. */
const MOST_PLAIN_MOVES = 6;

export function rulePointsOf(sections: readonly HelpSection[]): Point[] {
  return sections.flatMap(({ subject, title, text }) =>
    subject ? pointsOf(text).map((point) => ({ subject, title, text: point })) : [],
  );
}

/** `next` is the move that the coach advises. */
export function lessonAt(points: readonly Point[], session: Session, next?: Move): Lesson {
  let untold = points;
  const pointFor = (played: number, move: Move | undefined): Point | undefined => {
    // The goal comes first.
    if (played === 0) return untold[0];
    const subjects = move ? subjectsOf(positionOf({ ...session, played }), move) : [];
    const [shown] = subjects.flatMap((subject) => untold.filter((at) => at.subject === subject));
    const plainMoves = played - (points.length - untold.length);
    return shown ?? (plainMoves < MOST_PLAIN_MOVES ? undefined : untold[0]);
  };
  for (const [played, { moves }] of playedTurns(session).entries()) {
    if (untold.length === 0) return { kind: 'over' };
    const told = pointFor(played, moves[0]);
    untold = untold.filter((point) => point !== told);
  }
  if (untold.length === 0) return { kind: 'hand-over' };
  const number = points.length - untold.length + 1;
  return { kind: 'step', point: pointFor(session.played, next), number };
}

/** The rules that a move shows, the rarest first. */
function subjectsOf(position: Position, move: Move): Subject[] {
  if (move.kind === 'pile') return ['press'];
  const from = locate(position, move.card) as Location;
  const role = roleOf(move.to);
  const shown: [Subject, boolean][] = [
    ['crossing', isFoundation(from.pile) && role === 'foundation'],
    ['run', !isOnTop(position, from)],
    ['gap', role === 'column' && !topOf(position, move.to)],
    ['cell', role === 'cell'],
    ['reserve', from.pile === RESERVE],
    ['goal', role === 'foundation'],
    ['building', role === 'column'],
  ];
  return shown.flatMap(([subject, isShown]) => (isShown ? [subject] : []));
}
