import type { Move } from '../rules/game.ts';
import * as words from '../text/compiled/costs.ts';
import type { Message } from '../text/message.ts';
import { sentences } from '../text/say.ts';
import type { Cause } from './cause.ts';
import { harmWords } from './harm.ts';
import { cardMovesIn } from './lines.ts';
import { goalWords, type Namer } from './naming.ts';

/** The gist comes first: how the move does its harm. Then what the better line gains, and that it is gone. */
export function causeWords(
  { kind, harm, goal, room, odds, within = 0 }: Cause,
  better: readonly Move[],
  name: Namer,
  isAllSeen: boolean,
): [gist: Message, detail?: Message] {
  const moves = cardMovesIn(better).length;
  const loses = kind === 'lost' ? words.loses : undefined;
  if (odds) return [words.odds(odds), loses];
  if (room !== undefined) {
    const told = goal
      ? words.roomWithGoal({ moves, room, goal: goalWords(goal, name) })
      : words.room({ moves, room });
    return [sentences(words.usesRoom, told), loses ?? words.cannotMatch({ isAllSeen })];
  }
  if (!goal) return [loses ?? words.unclear];
  const gone =
    within === Infinity
      ? words.isGone({ isAllSeen })
      : words.isDelayed({ isAllSeen, moves: within + 1 });
  const gain = sentences(words.wasInReach({ moves, goal: goalWords(goal, name) }), loses ?? gone);
  return harm ? [harmWords(harm, name), gain] : [gain];
}

/** For a hint or a try, where the aim has been told. */
export function briefWords({ harm, goal }: Cause, name: Namer): Message {
  if (harm) return harmWords(harm, name);
  return goal ? words.spoils({ goal: goalWords(goal, name) }) : words.unclear;
}
