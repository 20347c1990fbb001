import { setImmediate as letOthersRun } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { Coach } from '../coach/coach.ts';
import { PLAYER_NAMES, type PlayerName, playerOf } from '../coach/coaching.ts';
import { presentOf } from '../coach/lines.ts';
import type { CheckedRecord } from '../formats/record.ts';
import { outcomeOf, type Replay } from '../formats/record.ts';
import { importCoaching } from '../games/manifest.ts';
import { readAt } from '../input/error.ts';
import { chooseById } from '../input/typed.ts';
import { checkLegal, type GameSoFar, gameSoFar } from '../library/history.ts';
import { playOn } from '../players/player.ts';
import type { Move } from '../rules/game.ts';
import { makeMove } from '../rules/notation.ts';
import type { Position } from '../rules/position.ts';
import { turnedUp } from '../rules/unknown.ts';
import { type VerdictCounts, winnableInterval } from '../stats/winnable-interval.ts';
import { listWords } from '../text/say.ts';
import { openInput } from './input.ts';
import type { CommonOptions, Program } from './options.ts';
import { PAGE_WIDTH, showCount, showMoves, showNumber, showTitle, wrap } from './output/format.ts';
import type { Progress } from './output/progress.ts';
import { type Presentation, printLines, type Result, reportEach } from './output/report.ts';
import { colours, printNotice } from './output/terminal.ts';

/** A whole game of hints takes several searches. */
const DEFAULT_TIME_LIMIT_MS = 30_000;
/** The progress line is redrawn only between slices. */
const SLICE_MS = 50;

/** Yields each move as it is chosen, and the player's pauses. */
type Playing = Iterable<Move | undefined | Promise<void>>;

const NAMES = ['hint', ...[...PLAYER_NAMES].reverse()];
const isPath = (player: string): boolean => /[./\\]/.test(player);

interface AutoplayOptions extends CommonOptions {
  /** One of ours, or the path of a module. */
  readonly player: string;
  readonly seed: number;
  readonly timeLimit: number;
}

interface Played extends Result, Pick<Replay, 'won' | 'foundationCards'> {
  /** From the deal, the record's own included. */
  readonly moves: readonly string[];
  readonly timedOut: boolean;
  /** It had to stop, since a card that is written ?? turned up. */
  readonly metUnknown: boolean;
}

const PRESENTATION: Presentation<Played> = {
  json: ({ won, foundationCards, moves, timedOut, metUnknown }) => ({
    won,
    foundationCards,
    moves,
    ...(timedOut && { timedOut }),
    ...(metUnknown && { metUnknown }),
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

export function addAutoplayCommand(program: Program): void {
  program
    .command('autoplay')
    .withInput()
    .withTimeLimit(DEFAULT_TIME_LIMIT_MS)
    .summary('let a simulated player finish a game')
    .description(
      "Let a simulated player go on from the record's moves until it wins or gives up. Three see no " +
        'hidden card: hasty takes what it sees, careful plans a few moves as a good person does, and ' +
        'fair plays as well as it can. hint follows the hints, which do. --json adds "won", ' +
        '"foundationCards" and "moves", from the deal to the end, and "timedOut" or "metUnknown" if time or a card written ?? stopped it. ' +
        'A player of your own is a module whose default export is given the view, the legal moves and the moves so far, and returns a move, or nothing to give up. Its win rate comes last, or with --json on standard error.',
    )
    .requiredOption(
      '--player <NAME>',
      listWords([...NAMES, 'the path of a module'], 'or'),
      (name) => (isPath(name) ? name : readAt('--player', () => chooseById(NAMES, name, 'player'))),
    )
    .withSeed("decides the player's guesses and choices", 1)
    .example('Watch a careful player try deal 4', 'canfield autoplay 4 --player careful')
    .example(
      'Try twenty deals without a plan',
      'canfield autoplay --deals 1-20 --player hasty --seed 7',
    )
    .example('Measure a player of your own', 'canfield autoplay --deals 1-1000 --player ./bot.mjs')
    .action(autoplay);
}

async function autoplay(source: string | undefined, options: AutoplayOptions): Promise<void> {
  const input = openInput(source, options, checkLegal);
  const { player, seed, timeLimit, json } = options;
  const bot = isPath(player) ? await (await import('./bot/bot.ts')).Bot.load(player) : undefined;
  const counts = { winnable: 0, unwinnable: 0, unknown: 0 };
  await reportEach(input, PRESENTATION, options, async (record, progress) => {
    const soFar = gameSoFar(record);
    const signal = AbortSignal.timeout(timeLimit);
    const title = stripVTControlCharacters(showTitle(record));
    const playing = bot
      ? playOn(soFar.game, soFar.history, bot.playerOf(soFar, title, signal))
      : await ourPlayer(soFar, player, seed);
    const played = await playOne(record, playing, { timeLimit, signal }, progress);
    counts[played.won ? 'winnable' : played.metUnknown ? 'unknown' : 'unwinnable']++;
    return played;
  }).finally(() => bot?.close());
  if (bot && json) printNotice(showRate(counts));
  else if (bot) await printLines(['', showRate(counts)]);
}

async function ourPlayer(
  { game, history }: GameSoFar,
  name: string,
  seed: number,
): Promise<Playing> {
  const coaching = await importCoaching(game.id);
  if (name === 'hint') return followHints(new Coach(coaching), history);
  return playOn(game, history, playerOf(coaching, name as PlayerName, seed));
}

async function playOne(
  record: CheckedRecord,
  playing: Playing,
  { timeLimit, signal }: { readonly timeLimit: number; readonly signal: AbortSignal },
  progress: Progress,
): Promise<Played> {
  const moves = [...record.moves];
  const deadline = performance.now() + timeLimit;
  let pauseAt = 0;
  for await (const move of playing) {
    if (move) moves.push(makeMove(move));
    if (performance.now() >= deadline) break;
    if (performance.now() < pauseAt) continue;
    progress.detail = `at move ${showNumber(moves.length + 1)}`;
    await letOthersRun();
    pauseAt = performance.now() + SLICE_MS;
  }
  const isLate = signal.aborted || performance.now() >= deadline;
  const { won, foundationCards, position } = outcomeOf({ ...record, moves });
  const metUnknown = turnedUp(position) !== undefined;
  return { record, won, foundationCards, moves, timedOut: isLate && !won, metUnknown };
}

/** A game that an unknown card cut short widens the interval, as an undecided deal does a survey's. */
function showRate(counts: VerdictCounts): string {
  const games = counts.winnable + counts.unwinnable + counts.unknown;
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const [low, high] = winnableInterval(counts).map(percent);
  return `Won ${showNumber(counts.winnable)} of ${showCount(games, 'game')}: ${percent(counts.winnable / games)} (95% interval: ${low} to ${high})`;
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

function showEnd({ won, timedOut, metUnknown }: Played): string {
  if (won) return colours.green('won');
  if (metUnknown) return 'turned up an unknown card';
  return timedOut ? 'reached the --time-limit' : 'gave up';
}
