// Finds the puzzles in the games of hasty players: `npm run mine-puzzles`. See docs/developers/hints.md.

import { writeFileSync } from 'node:fs';
import { cardMovesIn } from '../src/coach/aim.ts';
import { goalOf, type PuzzleGoal, THEMES, type Theme } from '../src/coach/puzzle.ts';
import type { PackedPosition, Variant } from '../src/games/canfield/engine/packed-position.ts';
import { RealColumns } from '../src/games/canfield/engine/real-columns.ts';
import { startFrom } from '../src/games/canfield/engine/start.ts';
import { hastyPlayer, playHastily } from '../src/games/canfield/players/hasty.ts';
import { winFrom } from '../src/games/canfield/players/last-resort.ts';
import { LEAF, Tree } from '../src/games/canfield/players/tree.ts';
import { spellWay } from '../src/games/canfield/players/ways.ts';
import { writeMoves } from '../src/games/canfield/puzzles/shorthand.ts';
import { goesUp } from '../src/games/canfield/rules/moves.ts';
import type { CanfieldPosition } from '../src/games/canfield/rules/position.ts';
import { game } from '../src/games/canfield/rules.ts';
import { playOut } from '../src/players/player.ts';
import { type Move, openDeal, positionAfter, positionsAlong } from '../src/rules/game.ts';
import { isColumn, isFoundation, WASTE } from '../src/rules/piles.ts';
import { locate, topOf } from '../src/rules/position.ts';
import { REDEAL, wasteTops } from '../src/rules/stock.ts';
import { BASE_RANK, countBits } from '../src/search/card-sets.ts';
import { NO_NODE } from '../src/search/nodes.ts';
import { runToEnd } from '../src/search/sliced.ts';

interface Answer {
  readonly line: readonly Move[];
  /** How many positions the search met, which stands for how much there is to look at. */
  readonly positions: number;
}

interface Mined extends Answer {
  readonly deal: number;
  readonly theme: Theme;
  readonly moves: readonly Move[];
  readonly length: number;
}

/** Clear of the graded deals, so that no puzzle gives a game away. */
const DEALS = { first: 4_000_001, last: 4_300_000 };
const IN_A_THEME = 64;
/** The most that a theme takes of each length, in card moves. */
const WANTED: Readonly<Record<number, number>> = { 2: 12, 3: 22, 4: 22, 5: 14, 6: 8 };
const LONGEST_RECORD = 70;
const MOST_POSITIONS = 400;
/** By seed, from 1. The first all miss the goal, but a few in a hundred overlook their way to it. */
const HASTY = { players: 100, allMissing: 20, mostLucky: 5 };
const FOR_A_WIN = 3000;

function started({ homeA, homeB }: PackedPosition): number {
  return countBits(homeA & BASE_RANK, homeB & BASE_RANK);
}

/** A shortest line to the goal. It shows no new card on the way, and builds on no base-rank card. */
function answerTo(
  position: CanfieldPosition,
  goal: PuzzleGoal,
  takesBack: boolean,
): Answer | undefined {
  const start = startFrom(position);
  const variant: Variant = { ...start.ordinary, takesBack };
  const tree = new Tree(start.setup, variant);
  let end = NO_NODE;
  tree.grow(
    [{ packed: start.packed, origin: 0, depth: 0 }],
    MOST_POSITIONS,
    (packed, node, depth) => {
      const showsCard = packed.reserveSize < start.packed.reserveSize;
      const isMet = goal === 'reserve' ? showsCard : started(packed) > started(start.packed);
      if (isMet && end === NO_NODE) [end, tree.limit] = [node, 0];
      return showsCard ? LEAF : depth;
    },
  );
  if (end === NO_NODE) return undefined;
  const line = spellWay(start, variant, tree.reached(end).path ?? []);
  const last =
    goal === 'reserve'
      ? line.length
      : line.findLastIndex((move) => move.kind === 'card' && isFoundation(move.to)) + 1;
  return { line: line.slice(0, last), positions: end };
}

/** The one trick that an answer needs, if it needs no more than one. */
function themeOf(position: CanfieldPosition, line: readonly Move[]): Theme | undefined {
  const reachable = wasteTops(game, position).map(({ id }) => id);
  const tricks = new Set<Theme>();
  for (const [step, before] of positionsAlong(game, position, line.slice(0, -1)).entries()) {
    const move = line[step];
    if (move?.kind !== 'card') continue;
    const from = locate(before, move.card)?.pile;
    const holder = isColumn(move.to) && topOf(before, move.to);
    if (holder === undefined) tricks.add('gap');
    if (isFoundation(from) || (holder && goesUp(before, holder))) tricks.add('keep');
    const isTurnedTo = from === WASTE && line[step - 1]?.kind === 'pile';
    if (isTurnedTo && !reachable.includes(move.card)) tricks.add('threes');
  }
  return tricks.size > 1 ? undefined : ([...tricks][0] ?? 'reserve');
}

function defeatsHasty(position: CanfieldPosition, goal: PuzzleGoal): boolean {
  const dealt = new RealColumns(position);
  const progress = (real: RealColumns): number =>
    goal === 'reserve' ? real.reserveTop : real.foundations.filter((size) => size > 0).length;
  let lucky = 0;
  for (let seed = 1; seed <= HASTY.players; seed++) {
    const real = new RealColumns(dealt);
    playHastily(real, seed);
    if (progress(real) === progress(dealt)) continue;
    if (seed <= HASTY.allMissing || ++lucky > HASTY.mostLucky) return false;
  }
  return true;
}

const mined: Mined[] = [];

function isWanted(theme: Theme, length: number): boolean {
  const own = mined.filter((each) => each.theme === theme);
  const asLong = own.filter((each) => each.length === length);
  return own.length < IN_A_THEME && asLong.length < (WANTED[length] ?? 0);
}

/** The first puzzle in a hasty player's game, once that has gone through the stock. */
function mine(deal: number): Mined | undefined {
  const opening = openDeal(game, deal, game.ruleSets[0].id);
  const moves = playOut(game, [opening], hastyPlayer(deal)).moves.slice(0, LONGEST_RECORD);
  const isOpen = (theme: Theme): boolean =>
    Object.keys(WANTED).some((length) => isWanted(theme, Number(length)));
  const goals = new Set(THEMES.filter(isOpen).map(goalOf));
  const seenAt = moves.indexOf(REDEAL) + 1;
  for (const [made, position] of positionsAlong(game, opening, moves).entries()) {
    const isFresh = made === seenAt || (made > seenAt && moves[made - 1]?.kind === 'card');
    const hasGap = game.piles.some((pile) => isColumn(pile) && !topOf(position, pile));
    if (seenAt === 0 || !isFresh || hasGap) continue;
    for (const goal of goals) {
      if (!defeatsHasty(position, goal)) continue;
      const answer = answerTo(position, goal, false) ?? answerTo(position, goal, true);
      const trick = answer && themeOf(position, answer.line);
      if (!answer || !trick) continue;
      const theme = goal === goalOf('base') ? 'base' : trick;
      const { length } = cardMovesIn(answer.line);
      // A goal is worth reaching only in a game that can then be won.
      if (
        isWanted(theme, length) &&
        Array.isArray(
          runToEnd(winFrom(positionAfter(game, position, answer.line), true, FOR_A_WIN)),
        )
      )
        return { ...answer, deal, theme, length, moves: moves.slice(0, made) };
    }
  }
  return undefined;
}

for (let deal = DEALS.first; deal <= DEALS.last; deal++) {
  const puzzle = mine(deal);
  if (puzzle && mined.push(puzzle) === IN_A_THEME * THEMES.length) break;
}

const spell = (moves: readonly Move[]): string => writeMoves(moves.map(game.makeMove));
/** A trick that hasty players never use counts as one more move. */
const effortOf = ({ length, theme }: Mined): number =>
  length + Number(theme === 'threes' || theme === 'keep');
const lines = mined
  .sort((a, b) => effortOf(a) - effortOf(b) || a.positions - b.positions)
  .map(
    ({ deal, theme, moves, line }) =>
      `  '${[deal, theme, spell(moves), spell(line)].join('|')}',\n`,
  );
writeFileSync(
  'src/games/canfield/puzzles/mined.ts',
  `// Written by \`npm run mine-puzzles\`: the deal, the theme, the moves made and an answer.\nexport default [\n${lines.join('')}];\n`,
);
for (const theme of THEMES) {
  const own = mined.filter((each) => each.theme === theme);
  const byLength = Object.keys(WANTED).map(
    (key) => own.filter(({ length }) => `${length}` === key).length,
  );
  console.log(`${theme}: ${byLength.join(' + ')} = ${own.length}`);
}
