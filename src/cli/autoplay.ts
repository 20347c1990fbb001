import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Command } from 'commander';
import { InputError, listWords, readAt } from '../cards/input-error.ts';
import { Coach } from '../coach/coach.ts';
import { runToEnd } from '../coach/sliced.ts';
import { canfield } from '../games/canfield/game.ts';
import type { CanfieldPosition } from '../games/canfield/position.ts';
import { type Move, positionsAlong } from '../games/game.ts';
import type { Position } from '../games/position.ts';
import { chooseById } from '../games/rule-sets.ts';
import { type CheckedRecord, openingOf } from '../play/record.ts';
import { type Replay, replay } from '../play/replay.ts';
import { fairPlan } from '../players/fair/fair.ts';
import { hastyPlayer } from '../players/hasty/hasty.ts';
import { playOut } from '../players/play-out.ts';
import { checkLegal, type Input, openInput } from './input/records.ts';
import { addInputCommand, type CommonOptions, examples } from './options.ts';
import { PAGE_WIDTH, showCount, showMoves, showNumber, showTitle, wrap } from './output/format.ts';
import { Progress } from './output/progress.ts';
import { type Presentation, type Result, report } from './output/report.ts';
import { colours } from './output/terminal.ts';
import { parseSeed } from './pick.ts';

interface Autoplayer {
  readonly id: string;
  /** The moves with which it finishes a game, given the positions so far. */
  finish(history: readonly Position[], seed: number): readonly Move[];
}

const PLAYERS: readonly Autoplayer[] = [
  { id: 'hint', finish: followHints },
  {
    id: 'fair',
    finish: (history, seed) => playOut(history, (sight) => fairPlan(sight, seed)).moves,
  },
  { id: 'hasty', finish: (history, seed) => playOut(history, hastyPlayer(seed)).moves },
];

interface AutoplayOptions extends CommonOptions {
  readonly player: Autoplayer;
  readonly seed: number;
}

interface Played extends Result, Pick<Replay, 'won' | 'foundationCards'> {
  /** From the deal, the record's own included. */
  readonly moves: readonly string[];
}

const PRESENTATION: Presentation<Played> = {
  json: ({ won, foundationCards, moves }) => ({ won, foundationCards, moves }),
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
  addInputCommand(program, 'autoplay')
    .summary('let a simulated player finish a game')
    .description(
      "Let a simulated player go on from the record's moves until it wins or gives up. Neither " +
        'fair, who plans, nor hasty, who does not, sees a hidden card; hint follows the hints, ' +
        'which do. --json adds "won", "foundationCards" and "moves", from the deal to the end.',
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
  await report(playAll(input, options, progress), PRESENTATION, { json: options.json, progress });
}

/** A game can take a while, so each is handed over as it ends. */
async function* playAll(
  input: Input,
  options: AutoplayOptions,
  progress: Progress | undefined,
): AsyncGenerator<Played[]> {
  for await (const batch of input.batches) {
    for (const record of batch) {
      yield [playOne(record, options)];
      progress?.add(1);
      await letOthersRun();
    }
  }
}

function playOne(record: CheckedRecord, { player, seed }: AutoplayOptions): Played {
  if (record.game !== canfield.id) throw new InputError(`the players know only ${canfield.id}`);
  const made = record.moves.map(canfield.parseMove);
  const history = positionsAlong<Position>(canfield, openingOf(record), made);
  const moves = [...record.moves, ...player.finish(history, seed).map(canfield.makeMove)];
  const { won, foundationCards } = replay({ ...record, moves });
  return { record, won, foundationCards, moves };
}

function followHints(start: readonly Position[]): Move[] {
  const coach = new Coach();
  const history = [...start];
  const moves: Move[] = [];
  runToEnd(coach.recall(history));
  for (;;) {
    const hint = runToEnd(coach.hint(history));
    if (!('move' in hint)) return moves;
    moves.push(hint.move);
    history.push(canfield.play(history.at(-1) as CanfieldPosition, hint.move).position);
  }
}

function showEnd({ won }: Played): string {
  return won ? colours.green('won') : 'gave up';
}
