// A survey's file: one record a line, with its verdict, and no header, so that `cat` joins files.

import * as v from 'valibot';
import { parseDealNumber } from '../../cards/shuffle.ts';
import { MAX_RECORD_LENGTH } from '../../formats/limits.ts';
import { parseGame } from '../../games/registry.ts';
import { InputError, readAt } from '../../input/error.ts';
import { parseRules } from '../../rules/rule-sets.ts';
import type { Verdict } from '../../search/solution.ts';
import type { GameAndRules } from '../options.ts';
import type { SolvedRecord } from '../threads.ts';

export const VERDICTS: readonly Verdict[] = ['winnable', 'unwinnable', 'unknown'];

const LINE_START = '{"deal":';
const NOT_A_VERDICT = 'this is not a line of a survey, with a "deal", its "rules" and a "verdict"';

const LINE = v.object({
  deal: v.nonNullish(v.unknown()),
  game: v.optional(v.unknown()),
  rules: v.nonNullish(v.unknown()),
  verdict: v.picklist(VERDICTS),
  moves: v.fallback(v.array(v.unknown()), []),
  /** How long an undecided deal was allowed. */
  timeLimitMs: v.fallback(v.number(), 0),
});

export type VerdictLine = v.InferOutput<typeof LINE> & GameAndRules & { readonly deal: number };

export function makeVerdictLine({ record, verdict, ms }: SolvedRecord, allowed: number): string {
  const { deal, game, rules } = record;
  const timeLimitMs = verdict === 'unknown' ? allowed : undefined;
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

function parseVerdictLine(text: string): VerdictLine {
  const { success, output: line } = v.safeParse(LINE, parseLine(text.trim()));
  if (!success) throw new InputError(NOT_A_VERDICT);
  if (line.verdict !== 'winnable' && line.moves.length > 0) {
    throw new InputError('this verdict is on a game in progress, not on its deal');
  }
  const game = parseGame(line.game);
  const deal = parseDealNumber(line.deal);
  return { ...line, deal, game: game.id, rules: parseRules(game, line.rules).id };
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
