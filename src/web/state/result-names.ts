import type { Result } from '../../stats/result.ts';
import * as words from '../../text/compiled/results.ts';
import type { Fixed } from '../../text/message.ts';
import { say } from '../../text/say.ts';
import { formatTime } from '../ui/format.ts';

export function outcomeName({ outcome, aided, mode }: Result): Fixed {
  if (outcome === 'won') return aided ? words.wonAided : words.wonUnaided;
  if (outcome === 'lost') return mode === 'casino' ? words.cashedOut : words.notWon;
  return outcome === 'open' ? words.stillOpen : words.solutionShown;
}

/** How far a finished game went, as in "7 cards up, 31 moves in 2:05". */
export function effortOf(result: Result): string {
  return say(words.effort({ ...result, time: formatTime(result.elapsedMs) }));
}
