import { type Card, parseCard } from '../cards/card.ts';
import { emptyIn } from '../coach/goal.ts';
import { cardMovesIn } from '../coach/lines.ts';
import type { Move, PileMove } from '../rules/game.ts';
import { RESERVE, roleOf, WASTE } from '../rules/piles.ts';
import { topOf } from '../rules/position.ts';
import * as words from '../text/compiled/puzzles.ts';
import type { Message } from '../text/message.ts';
import { sentences } from '../text/say.ts';
import type { Task } from './search.ts';

/** What the player is asked to do, and to do `without`. */
export function taskWords(task: Task, answer: readonly Move[], without?: PileMove): Message {
  return sentences(
    goalWords(task, answer),
    without && words.without({ role: roleOf(without.pile) }),
  );
}

function goalWords({ goal, start }: Task, answer: readonly Move[]): Message {
  switch (goal) {
    case 'reserve':
      return words.playReserve({ card: topOf(start, RESERVE) as Card });
    case 'waste':
      return words.playWaste({ card: topOf(start, WASTE) as Card });
    case 'foundation':
      return words.startFoundation(parseCard(cardMovesIn(answer).at(-1)?.card));
    case 'up':
      return words.sendUp;
    case 'hidden':
      return words.turnUp;
    case 'column':
      return words.emptyColumns({ count: emptyIn(start, goal) + 1 });
    case 'cell':
      return words.freeCells({ count: emptyIn(start, goal) + 1 });
  }
}
