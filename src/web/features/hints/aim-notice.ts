// Keeps a hint's aim in view while the player works towards it.

import { type Aim, cardMovesIn, type Goal, isReached } from '../../../coach/aim.ts';
import { type Move, positionsAlong } from '../../../rules/game.ts';
import { keyOf } from '../../../rules/position.ts';
import { playedTurns, positionOf, type Session } from '../../../session/session.ts';
import * as words from '../../../text/compiled/hints.ts';
import type { Message } from '../../../text/message.ts';
import type { Notice } from '../../state/notices.ts';
import type { Services } from '../../state/services.ts';

export function aimContent({ inPlay, hints }: Services): Notice | undefined {
  const { session: from, answer } = hints.aimed.value ?? {};
  const { session } = inPlay;
  if (!from || !answer || !('aim' in answer) || !answer.aim) return undefined;
  const { aim } = answer;
  const isWorthKeeping = answer.nudge === 'aim' || cardMovesIn(aim.line).length > 1;
  if (!isWorthKeeping || !isUnderWay(aim, from, session)) return undefined;
  const along = positionsAlong(session.table.game, positionOf(from), aim.line).map(keyOf);
  const step = along.indexOf(keyOf(positionOf(session)));
  return {
    // Off the line, nobody has counted the moves.
    text:
      step < 0 ? words.aim({ goal: goalText(aim.goal) }) : aimText(aim.goal, aim.line.slice(step)),
    actions: [{ name: words.nextMove, act: () => hints.ask(undefined, true, 'move') }],
    dismiss: () => hints.dismiss(),
  };
}

export function aimText(goal: Goal, line: readonly Move[]): Message {
  return words.movesToAim({ moves: cardMovesIn(line).length, goal: goalText(goal) });
}

function goalText(goal: Goal): Message {
  return goal.kind === 'hidden' ? words.goalHidden : words.goal({ ...goal, suit: goal.card.suit });
}

/** Whether the game has gone on from where the aim was set, and has not reached it. */
function isUnderWay({ goal }: Aim, from: Session, now: Session): boolean {
  const isLater =
    now.played >= from.played && positionOf({ ...now, played: from.played }) === positionOf(from);
  return (
    isLater &&
    !playedTurns(now)
      .slice(from.played)
      .some(({ position }) => isReached(goal, position))
  );
}
