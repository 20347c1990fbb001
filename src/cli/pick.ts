import { randomInt } from 'node:crypto';
import type { Command } from 'commander';
import { InputError, listWords, readAt } from '../cards/input-error.ts';
import { LEVELS, type Level } from '../coach/catalogue/levels.ts';
import { loadCatalogue } from '../coach/catalogue/load.ts';
import { canfield } from '../games/canfield/game.ts';
import { chooseById } from '../games/rule-sets.ts';
import { type CommonOptions, chosenRules, examples, wholeNumber } from './options.ts';
import { printLines } from './output/report.ts';

const MOST_DEALS = 100_000;
const LAST_SEED = 2 ** 32 - 1;

interface PickOptions extends CommonOptions {
  readonly level: Level;
  readonly count: number;
  readonly seed?: number;
}

export function addPickCommand(program: Command): void {
  const ruleSets = canfield.ruleSets.map(({ id }) => id);
  program
    .command('pick')
    .summary('list deals of a level')
    .description(
      'List graded deals, each of which can be won. None comes twice until the level is used ' +
        'up. --json writes records with "deal" and "level".',
    )
    .requiredOption('--level <NAME>', listWords(LEVELS, 'or'), parseLevel)
    .option('--count <N>', 'how many deals', wholeNumber('--count', 1, MOST_DEALS), 1)
    .option('--seed <S>', 'the same seed gives the same deals (default: a random one)', parseSeed)
    .option('--rules <NAME>', `${listWords(ruleSets, 'or')} (default: ${ruleSets[0]})`)
    .option('--game <NAME>', `only ${canfield.id} has graded deals`)
    .option('--json', 'write JSON for programs, one object a line')
    .addHelpText(
      'after',
      examples(
        ['canfield pick --level easy', 'Name one Easy deal'],
        [
          'canfield pick --level hard --count 20 --json | canfield autoplay - --player fair',
          'See how a careful player does on Hard',
        ],
      ),
    )
    .action(pick);
}

export function parseSeed(text: string): number {
  return wholeNumber('--seed', 0, LAST_SEED)(text);
}

async function pick(options: PickOptions): Promise<void> {
  const { level, count, seed = randomInt(LAST_SEED) } = options;
  const { game, rules } = chosenRules(options);
  if (game !== canfield.id) throw new InputError(`only ${canfield.id} has graded deals`);
  const line = (deal: number): string =>
    options.json ? JSON.stringify({ deal, game, rules, level }) : `${deal}`;
  const catalogue = await loadCatalogue(game, rules);
  await printLines(catalogue.pick(level, seed, count).map(line));
}

function parseLevel(text: string): Level {
  const levels = LEVELS.map((id) => ({ id }));
  return readAt('--level', () => chooseById(levels, text, 'level')).id;
}
