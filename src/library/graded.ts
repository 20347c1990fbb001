import type { GameRecord, RecordDefaults } from '../formats/record.ts';
import { listedDeals } from '../games/catalogues.ts';
import { importGrader, parseListing } from '../games/manifest.ts';
import { InputError } from '../input/error.ts';
import { chooseById } from '../input/typed.ts';
import { dealingOrder, LEVELS, type Level } from '../levels/catalogue.ts';
import { DealFinder } from '../levels/on-demand.ts';
import { Random } from '../players/random.ts';
import type { Listing } from '../rules/game.ts';
import { parseRules, type RuleSet } from '../rules/rule-sets.ts';
import { runPausing } from '../search/sliced.ts';
import { checkOptions, LAST_SEED } from './options.ts';

/** Grading starts among these, so that the numbers are short. */
const FIRST_DEALS = 9_000_000;

export interface GradedOptions extends RecordDefaults {
  /** How many deals: 1 by default. None comes twice until the level is used up. */
  readonly count?: number;
  /** The same seed gives the same deals. A random one by default. */
  readonly seed?: number;
}

export interface GradedDeal extends GameRecord {
  readonly deal: number;
  readonly game: string;
  readonly rules: string;
  readonly level: Level;
}

/** How a message writes an option with its value. */
type Spell = (option: string, value: string) => string;

export async function gradedDeals(
  level: Level,
  options: GradedOptions = {},
): Promise<GradedDeal[]> {
  checkOptions(options);
  const all: GradedDeal[][] = [];
  const spell: Spell = (option, value) => `${option} "${value}"`;
  for await (const deals of gradedBatches(chooseById(LEVELS, level, 'level'), options, spell))
    all.push(deals);
  return all.flat();
}

/** Listed deals come all at once. Under house rules each comes as it is graded. */
export async function* gradedBatches(
  level: Level,
  options: GradedOptions,
  spell: Spell,
): AsyncGenerator<GradedDeal[]> {
  const { count = 1, seed = Math.floor(Math.random() * LAST_SEED) } = options;
  const listing = parseListing(options.game);
  const { id: rules, changes, hasNoLevels } = rulesFor(listing, level, options.rules, spell);
  const recordOf = (deal: number): GradedDeal => ({ deal, game: listing.id, rules, level });
  if (hasNoLevels)
    throw new InputError(
      `${rules} has no levels, since hardly any of its deals can be won: play any deal number instead`,
    );
  if (!changes) {
    const dealAt = dealingOrder(await listedDeals(listing, rules, level), seed);
    yield Array.from({ length: count }, (_, turn) => recordOf(dealAt(turn)));
    return;
  }

  const finder = new DealFinder(await importGrader(listing.id, rules));
  let first = 1 + new Random(seed).below(FIRST_DEALS);
  for (let turn = 0; turn < count; turn++) {
    const deal = await runPausing(finder.find(level, first));
    if (deal === undefined) {
      const nearest = turn === 0 ? await runPausing(finder.findNearest(level, first)) : 'none';
      const offer =
        nearest === 'none'
          ? 'play any deal number instead'
          : `the nearest is ${spell('level', nearest.level)}`;
      throw new InputError(
        `no ${turn > 0 ? 'more ' : ''}${level} deal turned up under ${rules}: ${offer}`,
      );
    }
    yield [recordOf(deal)];
    first = deal + 1;
  }
}

/** In a game whose levels differ in their rules, the level decides them. */
function rulesFor(game: Listing, level: Level, asked: string | undefined, spell: Spell): RuleSet {
  const named = parseRules(game, asked);
  const needed = game.ruleSets.find((set) => set.level === level) ?? named;
  if (asked === undefined || needed === named) return needed;
  throw new InputError(
    `in ${game.name}, ${spell('level', level)} is played with ${spell('rules', needed.id)}, not ${named.id}`,
  );
}
