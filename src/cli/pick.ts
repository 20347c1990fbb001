import { randomInt } from 'node:crypto';
import type { Command } from 'commander';
import { catalogueOf } from '../games/catalogues.ts';
import { importGrader, parseListing } from '../games/manifest.ts';
import { parseGame } from '../games/registry.ts';
import { InputError, readAt } from '../input/error.ts';
import { chooseById } from '../input/typed.ts';
import { dealingOrder, LEVELS, type Level } from '../levels/catalogue.ts';
import { DealFinder } from '../levels/on-demand.ts';
import { Random } from '../players/random.ts';
import { parseRules } from '../rules/rule-sets.ts';
import { runToEnd } from '../search/sliced.ts';
import { listWords } from '../text/say.ts';
import {
  addGameOptions,
  type CommonOptions,
  chosenRules,
  examples,
  LAST_SEED,
  parseSeed,
  wholeNumber,
} from './options.ts';
import { printLines } from './output/report.ts';

const MOST_DEALS = 100_000;
/** Grading starts among these, so that the numbers are short. */
const FIRST_DEALS = 9_000_000;

interface PickOptions extends CommonOptions {
  readonly level: Level;
  readonly count: number;
  readonly seed?: number;
}

export function addPickCommand(program: Command): void {
  const command = program
    .command('pick')
    .summary('list deals of a level')
    .description(
      'List graded deals, each of which can be won. None comes twice until the level is used ' +
        'up. Under house rules they are graded as they are needed. --json writes records with "deal" and "level".',
    )
    .requiredOption('--level <NAME>', listWords(LEVELS, 'or'), parseLevel)
    .option('--count <N>', 'how many deals', wholeNumber('--count', 1, MOST_DEALS), 1)
    .option('--seed <S>', 'the same seed gives the same deals (default: a random one)', parseSeed);
  addGameOptions(command)
    .addHelpText(
      'after',
      examples(
        ['canfield pick --level easy', 'Name one Easy deal'],
        ['canfield pick --level normal --game freecell', 'Name a Normal deal of FreeCell'],
        [
          'canfield pick --level hard --count 20 --json | canfield autoplay - --player fair',
          'See how a careful player does on Hard',
        ],
      ),
    )
    .action(pick);
}

async function pick(options: PickOptions): Promise<void> {
  const { level, count, seed = randomInt(LAST_SEED) } = options;
  const { game } = chosenRules(options);
  const rules = rulesFor(options);
  const line = (deal: number): string =>
    options.json ? JSON.stringify({ deal, game, rules, level }) : `${deal}`;
  const listing = parseListing(game);
  const { changes, hasNoLevels } = parseRules(listing, rules);
  if (hasNoLevels)
    throw new InputError(
      `${rules} has no levels, since hardly any of its deals can be won: play any deal number instead`,
    );
  if (changes) {
    const finder = new DealFinder(await importGrader(game, rules));
    for (const deal of gradeInTurn(finder, rules, { level, count, seed }))
      await printLines([line(deal)]);
    return;
  }
  const dealAt = dealingOrder(await catalogueOf(listing, rules).deals(level), seed);
  await printLines(Array.from({ length: count }, (_, turn) => line(dealAt(turn))));
}

/** The level's deals from a number that the seed decides. */
function* gradeInTurn(
  finder: DealFinder,
  rules: string,
  { level, count, seed }: Pick<Required<PickOptions>, 'level' | 'count' | 'seed'>,
): Generator<number> {
  let first = 1 + new Random(seed).below(FIRST_DEALS);
  for (let turn = 0; turn < count; turn++) {
    const deal = runToEnd(finder.find(level, first));
    if (deal === undefined) {
      const nearest = turn === 0 ? runToEnd(finder.findNearest(level, first)) : 'none';
      const offer =
        nearest === 'none'
          ? 'play any deal number instead'
          : `the nearest is --level ${nearest.level}`;
      throw new InputError(
        `no ${turn > 0 ? 'more ' : ''}${level} deal turned up under ${rules}: ${offer}`,
      );
    }
    yield deal;
    first = deal + 1;
  }
}

/** In a game whose levels differ in their rules, the level decides them. */
function rulesFor(options: PickOptions): string {
  const game = parseGame(options.game);
  const named = parseRules(game, options.rules);
  const needed = game.ruleSets.find(({ level }) => level === options.level) ?? named;
  if (options.rules === undefined || needed === named) return needed.id;
  throw new InputError(
    `in ${game.name}, --level ${options.level} is played with --rules ${needed.id}, not ${named.id}`,
  );
}

function parseLevel(text: string): Level {
  const levels = LEVELS.map((id) => ({ id }));
  return readAt('--level', () => chooseById(levels, text, 'level')).id;
}
