// The arguments that commands share, each read and checked in one place.

import { availableParallelism } from 'node:os';
import { type Command, Option } from 'commander';
import { parseDealNumber } from '../cards/shuffle.ts';
import type { Lines } from '../formats/board/tableau.ts';
import type { RecordDefaults } from '../formats/record.ts';
import { GAMES, parseGame } from '../games/registry.ts';
import { InputError, readAt } from '../input/error.ts';
import { quote } from '../input/quote.ts';
import { fold } from '../input/typed.ts';
import { LAST_SEED } from '../library/options.ts';
import { namedSetOf, parseRules } from '../rules/rule-sets.ts';
import { listWords } from '../text/say.ts';

const DEFAULT_TIME_LIMIT_MS = 10_000;
const LONGEST_TIME_LIMIT_MS = 2_000_000_000;
const MOST_JOBS = 1024;

export interface DealRange {
  readonly first: number;
  readonly last: number;
}

export interface CommonOptions {
  readonly deals?: DealRange;
  readonly game?: string;
  readonly rules?: string;
  readonly lines?: Lines;
  readonly json?: boolean;
}

export interface SearchOptions {
  readonly timeLimit: number;
  readonly jobs: number;
}

/** Adds a command that takes INPUT, to be opened with `openInput`. */
export function addInputCommand(program: Command, name: string): Command {
  return addCommonOptions(
    program
      .command(name)
      .argument(
        '[INPUT]',
        'a deal number, a link, a file of records or typed boards, or - for standard input',
      ),
  ).addOption(
    new Option(
      '--lines <KIND>',
      'what each line of a typed board is, where that is in doubt',
    ).choices(['rows', 'columns']),
  );
}

export function addCommonOptions(command: Command): Command {
  return addGameOptions(command.option('--deals <A-B>', 'the deals numbered A to B', parseRange));
}

export function addGameOptions(command: Command): Command {
  const names = (choices: readonly { readonly id: string }[]): string =>
    listWords(
      choices.map((choice) => choice.id),
      'or',
    );
  const rules = GAMES.filter(({ ruleSets }) => ruleSets.length > 1).map(
    ({ id, ruleSets }) => `for ${id}, ${names(ruleSets)}`,
  );
  const switches = Object.entries(parseGame(undefined).switches ?? {}).map(
    ([field, values]) => `${field}-${values.join('|')}`,
  );
  return command
    .option('--game <NAME>', `${names(GAMES)} (default: ${parseGame(undefined).id})`)
    .option(
      '--rules <NAME>',
      `${rules.join('; ')} (default: the first). Switches may follow, as in classic.draw-1.passes-3: ${switches.join(', ')}. Klondike takes passes only, and Storehouse all, after standard`,
    )
    .option('--json', 'write JSON for programs, one object a line');
}

export function addTimeLimit(command: Command, defaultMs?: number): Command {
  return command.option(
    '--time-limit <MS>',
    'give up on a deal after this many milliseconds',
    wholeNumber('--time-limit', 1, LONGEST_TIME_LIMIT_MS),
    defaultMs,
  );
}

export function addSearchOptions(command: Command): Command {
  return addTimeLimit(command, DEFAULT_TIME_LIMIT_MS).option(
    '--jobs <N>',
    'how many threads to search on',
    wholeNumber('--jobs', 1, MOST_JOBS),
    availableParallelism(),
  );
}

/** The game and the rule set that the options name, or their defaults. */
export function chosenRules(options: CommonOptions): { game: string; rules: string } {
  const game = readAt('--game', () => parseGame(options.game));
  return { game: game.id, rules: readAt('--rules', () => parseRules(game, options.rules)).id };
}

/** For records, which may name their own game: `--rules` then only has to be some game's. */
export function recordDefaults({ game, rules }: CommonOptions): RecordDefaults {
  const chosen = parseGame(chosenRules({ game }).game);
  const name = fold(namedSetOf(rules ?? ''));
  const owners = [chosen, ...GAMES].filter(({ ruleSets }) =>
    ruleSets.some(({ id }) => id === name),
  );
  const owner = owners.find(({ switches }) => switches) ?? owners[0] ?? chosen;
  chosenRules({ game: owner.id, rules });
  return { game: game && chosen.id, rules };
}

export function sizeOf({ first, last }: DealRange): number {
  return last - first + 1;
}

/** The deals of a range, made only as they are asked for. */
export function* dealBatches({ first, last }: DealRange, size: number): Generator<number[]> {
  for (let from = first; from <= last; from += size) {
    yield Array.from({ length: Math.min(size, last - from + 1) }, (_, index) => from + index);
  }
}

/** Help text for pairs of a command line and what it does. */
export function examples(...pairs: (readonly [string, string])[]): string {
  const lines = pairs.map(([line, purpose]) => `  # ${purpose}\n  ${line}`);
  return `\nExamples:\n${lines.join('\n\n')}`;
}

function parseRange(text: string): DealRange {
  const ends = text.split(/[-–]/);
  if (ends.length !== 2 || ends.includes('')) {
    throw new InputError(`--deals takes a range such as 1-1000, not ${quote(text)}`);
  }
  const [first, last] = readAt('--deals', () => ends.map(parseDealNumber)) as [number, number];
  if (first > last) throw new InputError(`--deals runs upwards: write ${last}-${first}`);
  return { first, last };
}

export function parseSeed(text: string): number {
  return wholeNumber('--seed', 0, LAST_SEED)(text);
}

export function wholeNumber(flag: string, least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InputError(
      `${flag} takes a whole number from ${least} to ${most}, not ${quote(text)}`,
    );
  };
}
