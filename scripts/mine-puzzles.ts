// Checks and rates the puzzles again, and finds more for each theme that is short of them:
// `npm run mine-puzzles -- [--deals N] [GAME…]`. See docs/developers/puzzles.md.

import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { importCoaching, importPuzzles, MANIFEST } from '../src/games/manifest.ts';
import { writeLine } from '../src/puzzles/bank.ts';
import { Miner } from './puzzles/miner.ts';

/** Clear of the graded deals, so that no puzzle gives a game away. */
const FIRST_DEAL = 4_000_001;
const HEADING =
  '// Written by `npm run mine-puzzles`: the deal, the theme, the rating, the moves made and an answer.';

const { values, positionals } = parseArgs({
  options: { deals: { type: 'string', default: '2000' } },
  allowPositionals: true,
});

for (const game of positionals.length > 0 ? positionals : MANIFEST.map(({ id }) => id)) {
  const bank = await importPuzzles(game);
  const miner = new Miner(bank, await importCoaching(game));
  for (const puzzle of bank.puzzles) miner.recheck(puzzle);
  console.log(`${game}: ${miner.puzzles.length} of ${bank.puzzles.length} kept`);
  // No deal is used again, or a new puzzle could pass for one that a player had solved.
  const first = Math.max(FIRST_DEAL, ...bank.puzzles.map(({ deal }) => deal + 1));
  for (let tried = 0; tried < Number(values.deals) && miner.openThemes().length > 0; tried++)
    miner.mine(first + tried);

  const puzzles = miner.puzzles.sort((a, b) => a.rating - b.rating || a.deal - b.deal);
  const lines = puzzles.map((puzzle) => `  '${writeLine(puzzle)}',\n`).join('');
  writeFileSync(`src/games/${game}/puzzles/mined.ts`, `${HEADING}\nexport default [\n${lines}];\n`);
  console.log(`  rated ${puzzles[0]?.rating} to ${puzzles.at(-1)?.rating}; refused`, miner.faults);
  for (const theme of bank.themes)
    console.log(`  ${theme.id}: ${miner.lengthsIn(theme).length} puzzles`);
}
