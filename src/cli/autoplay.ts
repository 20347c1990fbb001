import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Command } from 'commander';
import { presentOf } from '../coach/adviser.ts';
import { Coach } from '../coach/coach.ts';
import type { CheckedRecord } from '../formats/record.ts';
import { type Replay, replay } from '../formats/replay.ts';
import { importAdviser } from '../games/manifest.ts';
import { playersOf } from '../games/players.ts';
import { GAMES, parseGame } from '../games/registry.ts';
import { InputError, readAt } from '../input/error.ts';
import { chooseById } from '../input/typed.ts';
import { playOn } from '../players/play-out.ts';
import type { Move } from '../rules/game.ts';
import type { Position } from '../rules/position.ts';
import { listWords } from '../text/say.ts';
import { checkLegal, historyOf, openInput } from './input/records.ts';
import {
  addInputCommand,
  addTimeLimit,
  type CommonOptions,
  examples,
  parseSeed,
} from './options.ts';
import { PAGE_WIDTH, showCount, showMoves, showNumber, showTitle, wrap } from './output/format.ts';
import { Progress } from './output/progress.ts';
import { mapEach, type Presentation, type Result, report } from './output/report.ts';
import { colours } from './output/terminal.ts';

/** A whole game of hints takes several searches. */
const DEFAULT_TIME_LIMIT_MS = 30_000;
/** The progress line is redrawn only between slices. */
const SLICE_MS = 50;

/** Yields each move as it is chosen, and nothing now and then while it thinks. */
type Playing = Iterable<Move | undefined>;

const HINT = { id: 'hint' };
const PLAYERS = [HINT, ...new Map(GAMES.flatMap(playersOf).map(({ id }) => [id, { id }])).values()];

interface AutoplayOptions extends CommonOptions {
  readonly player: { readonly id: string };
  readonly seed: number;
  readonly timeLimit: number;
}

interface Played extends Result, Pick<Replay, 'won' | 'foundationCards'> {
  /** From the deal, the record's own included. */
  readonly moves: readonly string[];
  readonly timedOut: boolean;
}

const PRESENTATION: Presentation<Played> = {
  json: ({ won, foundationCards, moves, timedOut }) => ({
    won,
    foundationCards,
    moves,
    ...(timedOut && { timedOut }),
  }),
  detail: (played) => [
    `${showTitle(played.record)}: ${showEnd(played)} after ${showCount(played.moves.length, 'move')}, ` +
      `with ${showCount(played.foundationCards, 'card')} on the foundations`,
    ...wrap(showMoves(played.moves), PAGE_WIDTH, '  '),
  ],
  columns: [
    { title: 'Moves', width: 5, align: 'right', cell: ({ moves }) => showNumber(moves.length) },
    { title: 'Cards up', width: 8, align: 'right', cell: (played) => `${played.foundationCards}` },
    { title: 'Result', width: 0, cell: showEnd },
  ],
};

export function addAutoplayCommand(program: Command): void {
  const names = PLAYERS.map(({ id }) => id);
  addTimeLimit(addInputCommand(program, 'autoplay'), DEFAULT_TIME_LIMIT_MS)
    .summary('let a simulated player finish a game')
    .description(
      "Let a simulated player go on from the record's moves until it wins or gives up. Neither " +
        'fair, who plans, nor hasty, who does not, sees a hidden card; hint follows the hints, ' +
        'which do, and alone knows the games other than Canfield and Storehouse. --json adds "won", ' +
        '"foundationCards" and "moves", from the deal to the end, and "timedOut" if it did.',
    )
    .requiredOption('--player <NAME>', listWords(names, 'or'), (name) =>
      readAt('--player', () => chooseById(PLAYERS, name, 'player')),
    )
    .option('--seed <S>', "decides fair's guesses and hasty's style", parseSeed, 1)
    .addHelpText(
      'after',
      examples(
        ['canfield autoplay 4 --player fair', 'Watch a careful player try deal 4'],
        [
          'canfield autoplay --deals 1-20 --player hasty --seed 7',
          'Try twenty deals without a plan',
        ],
      ),
    )
    .action(autoplay);
}

async function autoplay(source: string | undefined, options: AutoplayOptions): Promise<void> {
  const input = openInput(source, options, checkLegal);
  const progress = Progress.beside(input);
  const results = mapEach(input.batches, async (record) => {
    const played = await playOne(record, options, progress);
    progress?.add(1);
    return played;
  });
  await report(results, PRESENTATION, { json: options.json, progress });
}

async function playOne(
  record: CheckedRecord,
  { player, seed, timeLimit }: AutoplayOptions,
  progress: Progress | undefined,
): Promise<Played> {
  const game = parseGame(record.game);
  const own = playersOf(game).find(({ id }) => id === player.id);
  if (!own && player !== HINT) {
    const able = [HINT, ...playersOf(game)].map(({ id }) => id);
    throw new InputError(
      `the ${player.id} player cannot play ${game.name} (use --player ${listWords(able, 'or')})`,
    );
  }
  const moves = [...record.moves];
  const deadline = performance.now() + timeLimit;
  let pauseAt = 0;
  let isLate = false;
  const history = historyOf(record);
  const playing: Playing = own
    ? playOn(game, history, own.create(seed))
    : followHints(new Coach(await importAdviser(game.id)), history);
  for (const move of playing) {
    if (move) moves.push(game.makeMove(move));
    isLate = performance.now() >= deadline;
    if (isLate) break;
    if (performance.now() < pauseAt) continue;
    if (progress) progress.detail = `at move ${showNumber(moves.length + 1)}`;
    await letOthersRun();
    pauseAt = performance.now() + SLICE_MS;
  }
  const { won, foundationCards } = replay({ ...record, moves });
  return { record, won, foundationCards, moves, timedOut: isLate && !won };
}

function* followHints(coach: Coach, start: readonly Position[]): Generator<Move | undefined> {
  const history = [...start];
  yield* coach.recall(history);
  for (;;) {
    const hint = yield* coach.hint(history);
    if (!('move' in hint)) return;
    yield hint.move;
    history.push(coach.game.play(presentOf(history), hint.move).position);
  }
}

function showEnd({ won, timedOut }: Played): string {
  if (won) return colours.green('won');
  return timedOut ? 'reached the --time-limit' : 'gave up';
}
