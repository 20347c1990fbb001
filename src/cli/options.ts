// The arguments that commands share, each read and checked in one place.

import { availableParallelism } from 'node:os';
import { Command, Option } from 'commander';
import { parseDealNumber } from '../cards/shuffle.ts';
import type { Lines } from '../formats/board/tableau.ts';
import type { CheckedRecord, RecordDefaults } from '../formats/record.ts';
import { ownersOf } from '../formats/rule-fields.ts';
import { GAMES, parseGame } from '../games/registry.ts';
import { InputError, quote, readAt } from '../input/error.ts';
import { LAST_SEED } from '../library/options.ts';
import { parseRules } from '../rules/rule-sets.ts';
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

export type GameAndRules = Pick<CheckedRecord, 'game' | 'rules'>;

/** A command that can be given the shared arguments, as can its subcommands. */
export class Program extends Command {
  private hasExamples = false;

  override createCommand(name?: string): Program {
    return new Program(name);
  }

  /** To be opened with `openInput`. */
  withInput(): this {
    const input =
      'a deal number, a link, a file of records or typed boards, or - for standard input';
    const lines = 'what each line of a typed board is, where that is in doubt';
    return this.argument('[INPUT]', input)
      .withDeals()
      .addOption(new Option('--lines <KIND>', lines).choices(['rows', 'columns']));
  }

  withDeals(): this {
    return this.option('--deals <A-B>', 'the deals numbered A to B', parseRange).withGame();
  }

  withGameName(): this {
    return this.option('--game <NAME>', `${namesOf(GAMES)} (default: ${parseGame(undefined).id})`);
  }

  withGame(): this {
    const usual = parseGame(undefined);
    const rules = GAMES.filter(({ ruleSets }) => ruleSets.length > 1).map(
      ({ id, ruleSets }) => `for ${id}, ${namesOf(ruleSets)}`,
    );
    const switches = Object.entries(usual.switches ?? {}).map(
      ([field, values]) => `${field}-${values.join('|')}`,
    );
    return this.withGameName()
      .option(
        '--rules <NAME>',
        `${rules.join('; ')} (default: the first). Switches may follow, as in classic.draw-1.passes-3: ${switches.join(', ')}. Klondike takes passes only, and Storehouse all, after standard`,
      )
      .withJson();
  }

  withJson(): this {
    return this.option('--json', 'write JSON for programs, one object a line');
  }

  withTimeLimit(defaultMs?: number): this {
    const parse = wholeNumber('--time-limit', 1, LONGEST_TIME_LIMIT_MS);
    const purpose = 'give up on a deal after this many milliseconds';
    return this.option('--time-limit <MS>', purpose, parse, defaultMs);
  }

  withSearch(): this {
    const parse = wholeNumber('--jobs', 1, MOST_JOBS);
    this.withTimeLimit(DEFAULT_TIME_LIMIT_MS);
    return this.option(
      '--jobs <N>',
      'how many threads to search on',
      parse,
      availableParallelism(),
    );
  }

  withSeed(purpose: string, defaultSeed?: number): this {
    return this.option('--seed <S>', purpose, wholeNumber('--seed', 0, LAST_SEED), defaultSeed);
  }

  example(purpose: string, line: string): this {
    const heading = this.hasExamples ? '' : 'Examples:\n';
    this.hasExamples = true;
    return this.addHelpText('after', `\n${heading}  # ${purpose}\n  ${line}`);
  }
}

function namesOf(choices: readonly { readonly id: string }[]): string {
  const ids = choices.map(({ id }) => id);
  return listWords(ids, 'or');
}

/** The game and the rule set that the options name, or their defaults. */
export function chosenRules(options: CommonOptions): GameAndRules {
  const game = readAt('--game', () => parseGame(options.game));
  return { game: game.id, rules: readAt('--rules', () => parseRules(game, options.rules)).id };
}

/** For records, which may name their own game: `--rules` then only has to be some game's. */
export function recordDefaults({ game, rules }: CommonOptions): RecordDefaults {
  const chosen = parseGame(chosenRules({ game }).game);
  const owners = ownersOf(rules ?? '').sort((a, b) => Number(b === chosen) - Number(a === chosen));
  const owner = owners.find(({ switches }) => switches) ?? owners[0] ?? chosen;
  chosenRules({ game: owner.id, rules });
  return { game: game && chosen.id, rules };
}

export function sizeOf({ first, last }: DealRange): number {
  return last - first + 1;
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

export function wholeNumber(flag: string, least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InputError(
      `${flag} takes a whole number from ${least} to ${most}, not ${quote(text)}`,
    );
  };
}
