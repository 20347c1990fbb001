import { readAt } from '../input/error.ts';
import { chooseById } from '../input/typed.ts';
import { LEVELS, type Level } from '../levels/catalogue.ts';
import { gradedBatches } from '../library/graded.ts';
import { MOST_DEALS } from '../library/options.ts';
import { listWords } from '../text/say.ts';
import type { Program } from './options.ts';
import { type CommonOptions, chosenRules, wholeNumber } from './options.ts';
import { printLines } from './output/report.ts';

interface PickOptions extends CommonOptions {
  readonly level: Level;
  readonly count: number;
  readonly seed?: number;
}

export function addPickCommand(program: Program): void {
  program
    .command('pick')
    .summary('list deals of a level')
    .description(
      'List graded deals, each of which can be won. None comes twice until the level is used ' +
        'up. Under house rules they are graded as they are needed. --json writes records with "deal" and "level".',
    )
    .requiredOption('--level <NAME>', listWords(LEVELS, 'or'), (name) =>
      readAt('--level', () => chooseById(LEVELS, name, 'level')),
    )
    .option('--count <N>', 'how many deals', wholeNumber('--count', 1, MOST_DEALS), 1)
    .withSeed('the same seed gives the same deals (default: a random one)')
    .withGame()
    .example('Name one Easy deal', 'canfield pick --level easy')
    .example('Name a Normal deal of FreeCell', 'canfield pick --level normal --game freecell')
    .example(
      'See how a careful player does on Hard',
      'canfield pick --level hard --count 20 --json | canfield autoplay - --player fair',
    )
    .action(pick);
}

async function pick(options: PickOptions): Promise<void> {
  // For its errors, which name the flag.
  chosenRules(options);
  const spell = (option: string, value: string): string => `--${option} ${value}`;
  for await (const deals of gradedBatches(options.level, options, spell))
    await printLines(deals.map((each) => (options.json ? JSON.stringify(each) : `${each.deal}`)));
}
