import type { Command } from 'commander';
import { InputError, listWords, readAt } from '../cards/input-error.ts';
import { presentOf } from '../coach/adviser.ts';
import { loadCoach } from '../coach/load.ts';
import { runToEnd } from '../coach/sliced.ts';
import { canfield } from '../games/canfield/game.ts';
import type { Game, Move } from '../games/game.ts';
import type { Position } from '../games/position.ts';
import { GAMES, parseGame } from '../games/registry.ts';
import { chooseById } from '../games/rule-sets.ts';
import type { CheckedRecord } from '../play/record.ts';
import { type Replay, replay } from '../play/replay.ts';
import { fairPlan } from '../players/fair/fair.ts';
import { hastyPlayer } from '../players/hasty/hasty.ts';
import { playOut } from '../players/play-out.ts';
import { historyOf } from './history.ts';
import { checkLegal, openInput } from './input/records.ts';
import { addInputCommand, type CommonOptions, examples } from './options.ts';
import { PAGE_WIDTH, showCount, showMoves, showNumber, showTitle, wrap } from './output/format.ts';
import { Progress } from './output/progress.ts';
import { mapEach, type Presentation, type Result, report } from './output/report.ts';
import { colours } from './output/terminal.ts';
import { parseSeed } from './pick.ts';

interface Autoplayer {
  readonly id: string;
  readonly games: readonly Game[];
  /** The moves with which it finishes a game, given the positions so far. */
  finish(history: readonly Position[], seed: number): readonly Move[] | Promise<Move[]>;
}

const PLAYERS: readonly Autoplayer[] = [
  { id: 'hint', games: GAMES, finish: followHints },
  {
    id: 'fair',
    games: [canfield],
    finish: (history, seed) => playOut(history, (sight) => fairPlan(sight, seed)).moves,
  },
  {
    id: 'hasty',
    games: [canfield],
    finish: (history, seed) => playOut(history, hastyPlayer(seed)).moves,
  },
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
        'which do, and alone knows the games other than Canfield. --json adds "won", ' +
        '"foundationCards" and "moves", from the deal to the end.',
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
    const played = await playOne(record, options);
    progress?.add(1);
    return played;
  });
  await report(results, PRESENTATION, { json: options.json, progress });
}

async function playOne(record: CheckedRecord, { player, seed }: AutoplayOptions): Promise<Played> {
  const game = parseGame(record.game);
  if (!player.games.includes(game)) {
    const able = PLAYERS.filter(({ games }) => games.includes(game)).map(({ id }) => id);
    throw new InputError(
      `the ${player.id} player cannot play ${game.name} (use --player ${listWords(able, 'or')})`,
    );
  }
  const rest = await player.finish(historyOf(record), seed);
  const moves = [...record.moves, ...rest.map(game.makeMove)];
  const { won, foundationCards } = replay({ ...record, moves });
  return { record, won, foundationCards, moves };
}

async function followHints(start: readonly Position[]): Promise<Move[]> {
  const coach = await loadCoach(presentOf(start).game);
  const history = [...start];
  const moves: Move[] = [];
  runToEnd(coach.recall(history));
  for (;;) {
    const hint = runToEnd(coach.hint(history));
    if (!('move' in hint)) return moves;
    moves.push(hint.move);
    history.push(coach.game.play(presentOf(history), hint.move).position);
  }
}

function showEnd({ won }: Played): string {
  return won ? colours.green('won') : 'gave up';
}
