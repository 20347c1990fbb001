// The guided game: each rule of a game's help is told just before the first of the coach's moves that shows it.

import { type HelpSection, pointsOf, type Subject } from '../../../handling/help.ts';
import type { Move } from '../../../rules/game.ts';
import { isFoundation, RESERVE, type Role, roleOf } from '../../../rules/piles.ts';
import {
  isOnTop,
  type Location,
  locate,
  type PileId,
  type Position,
  topOf,
} from '../../../rules/position.ts';
import { positionOf, type Session } from '../../../session/session.ts';
import type { Message } from '../../../text/message.ts';

/** A sentence or two of one rule. */
export interface Step {
  readonly subject: Subject;
  readonly title: Message;
  readonly text: string;
}

export interface Reading {
  /** The steps that have been read, by their places in the list. */
  readonly read: readonly number[];
  /** How many turns had been played when the last was. */
  readonly played: number;
}

export type Lesson =
  | { readonly kind: 'rule'; readonly at: number }
  /** The coach's move. After the one that follows the last rule comes the hand-over. */
  | { readonly kind: 'move' | 'hand-over' | 'over' };

/** Rules that no move has shown by then are told without one. */
const MOST_TURNS = 10;
/** In letters. It is about three lines on a phone. */
const LONGEST_STEP = 135;

const PILES_OF: Readonly<Record<Subject, readonly Role[]>> = {
  goal: ['foundation'],
  crossing: ['foundation'],
  building: ['column'],
  gap: ['column'],
  run: ['column'],
  cell: ['cell'],
  reserve: ['reserve'],
  press: ['stock', 'waste'],
};

export function stepsOf(sections: readonly HelpSection[]): Step[] {
  return sections.flatMap(({ subject, title, text }) => {
    if (!subject) return [];
    const texts: string[] = [];
    for (const point of pointsOf(text)) {
      const joined = `${texts.at(-1)} ${point}`;
      if (texts.length > 0 && joined.length <= LONGEST_STEP) texts[texts.length - 1] = joined;
      else texts.push(point);
    }
    return texts.map((each) => ({ subject, title, text: each }));
  });
}

/** `move` is the one that the coach advises. */
export function lessonAt(
  steps: readonly Step[],
  { read, played }: Reading,
  session: Session,
  move: Move | undefined,
): Lesson {
  const unread = [...steps.keys()].filter((at) => !read.includes(at));
  const since = session.played - played;
  if (unread.length === 0) return { kind: since < 1 ? 'move' : since > 1 ? 'over' : 'hand-over' };

  const last = steps[read.at(-1) ?? -1]?.subject;
  const shown = move ? subjectsOf(positionOf(session), move) : [];
  // One rule is enough for one move.
  const isExplained = since === 0 && last !== undefined && shown.includes(last);
  const subjects = ['goal', last, ...(isExplained ? [] : shown)];
  const [due] = subjects.flatMap((subject) =>
    unread.filter((at) => steps[at]?.subject === subject),
  );
  const at = due ?? (session.played >= MOST_TURNS && !isExplained ? unread[0] : undefined);
  return at === undefined ? { kind: 'move' } : { kind: 'rule', at };
}

/** The piles to point at while a step is read. */
export function pilesOf({ subject }: Step, { table }: Session): PileId[] {
  return table.game.piles.filter((pile) => PILES_OF[subject].includes(roleOf(pile) as Role));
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
