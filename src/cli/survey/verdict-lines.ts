// A survey's file: one record a line, with its verdict, and no header, so that `cat` joins files.

import { parseDealNumber } from '../../cards/shuffle.ts';
import { MAX_RECORD_LENGTH } from '../../formats/limits.ts';
import { parseGame } from '../../games/registry.ts';
import { InputError, readAt } from '../../input/error.ts';
import { isObject } from '../../input/typed.ts';
import { parseRules } from '../../rules/rule-sets.ts';
import type { Verdict } from '../../search/solution.ts';
import type { Solved, SurveySettings } from '../threads/tasks.ts';

export const VERDICTS: readonly Verdict[] = ['winnable', 'unwinnable', 'unknown'];

const LINE_START = '{"deal":';
const NOT_A_VERDICT = 'this is not a line of a survey, with a "deal", its "rules" and a "verdict"';

export interface VerdictLine {
  readonly deal: number;
  readonly game: string;
  readonly rules: string;
  readonly verdict: Verdict;
  /** How long an undecided deal was allowed; 0 if the line does not say. */
  readonly timeLimitMs: number;
}

export function makeVerdictLine(
  deal: number,
  { verdict, ms }: Solved,
  settings: SurveySettings,
): string {
  const { game, rules } = settings;
  const timeLimitMs = verdict === 'unknown' ? settings.timeLimitMs : undefined;
  return `${JSON.stringify({ deal, game, rules, verdict, ms, timeLimitMs })}\n`;
}

/**
 * Hands each verdict of a file to `use`. Returns what follows the last line break, and whether
 * that is a line which a kill cut short.
 */
export async function readVerdictLines(
  text: AsyncIterable<string>,
  use: (line: VerdictLine) => void,
): Promise<{ readonly tail: string; readonly isTorn: boolean }> {
  let number = 1;
  let verdicts = 0;
  const read = (line: string): void => {
    if (line.trim() === '') return;
    readAt(`line ${number}`, () => use(parseVerdictLine(line)));
    verdicts++;
  };

  let tail = '';
  for await (const piece of text) {
    const lines = piece.split('\n');
    const unfinished = lines.pop();
    for (const line of lines) {
      read(tail + line);
      tail = '';
      number++;
    }
    tail += unfinished;
    if (tail.length > MAX_RECORD_LENGTH) throw new InputError(`line ${number}: ${NOT_A_VERDICT}`);
  }
  // With no verdict above it, a fragment must show by itself that it is ours before it is dropped.
  const isTorn = verdicts > 0 ? isFragment(tail) : isFragment(tail) && hasOurFields(tail);
  if (!isTorn) read(tail);
  return { tail, isTorn };
}

function parseVerdictLine(line: string): VerdictLine {
  const value = parseLine(line.trim());
  if (!isObject(value)) throw new InputError(NOT_A_VERDICT);
  const verdict = VERDICTS.find((name) => name === value.verdict);
  if (!verdict || value.deal == null || value.rules == null) throw new InputError(NOT_A_VERDICT);
  if (verdict !== 'winnable' && Array.isArray(value.moves) && value.moves.length > 0) {
    throw new InputError('this verdict is on a game in progress, not on its deal');
  }
  const game = parseGame(value.game);
  return {
    deal: parseDealNumber(value.deal),
    game: game.id,
    rules: parseRules(game, value.rules).id,
    verdict,
    timeLimitMs: typeof value.timeLimitMs === 'number' ? value.timeLimitMs : 0,
  };
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    // `cat` glues the torn end of one file to the first line of the next.
    const start = line.lastIndexOf(LINE_START);
    return start > 0 && isFragment(line.slice(0, start)) ? parseLine(line.slice(start)) : undefined;
  }
}

/** The start of a line without its end. A power cut can leave zero bytes after it. */
function isFragment(text: string): boolean {
  const [written = ''] = text.split('\0', 1);
  if (text === '' || /[^\0]/.test(text.slice(written.length))) return false;
  return /^[\w{":,.-]*$/.test(written) && agree(written, LINE_START);
}

function hasOurFields(fragment: string): boolean {
  const shape = fragment.replace(/:(\d+|"[\w.-]*"?)/g, ':');
  return agree(shape, '{"deal":,"game":,"rules":,"verdict":');
}

/** Whether two texts are the same as far as the shorter goes. */
function agree(one: string, other: string): boolean {
  return one.startsWith(other) || other.startsWith(one);
}
