// Reviews of lost games, before the checker. CANFIELD_REVIEWS=N reviews N of each game and five
// times as many of Canfield, and prints the figures. Add `-t "of freecell"` for one game.
import { expect, test } from 'vitest';
import { GAMES } from '../../../src/games/registry.ts';
import { review } from '../../../src/index.ts';
import { IS_LONG, sized } from '../long.ts';
import { lostGame } from './lost-games.ts';
import { refute } from './refute.ts';

const ASKED = Number(process.env.CANFIELD_REVIEWS ?? 0);
const USUAL = { canfield: 1, klondike: 1, freecell: 1 };
const LONG = { canfield: 12, 'forty-thieves': 2, crescent: 2 };

const countOf = ({ id }) =>
  ASKED * (id === 'canfield' ? 5 : 1) || sized(USUAL[id] ?? 0, LONG[id] ?? 4);
const print = (line) => ASKED && process.stdout.write(`${line}\n`);
const percent = (part, whole) => `${Math.round((100 * part) / (whole || 1))}%`;

async function studied(game, index) {
  const record = await lostGame(game, index);
  const start = performance.now();
  const found = await review(record);
  const ms = Math.round(performance.now() - start);
  const { refutations, unsettled } = refute(record, found);
  const hasLesson = found.notes.some(({ kind }) => kind === 'mistake' || kind === 'way-on');
  for (const fault of [...refutations, ...(hasLesson ? [] : ['no lesson'])])
    print(`${game.id} ${index}: ${fault}`);
  if (refutations.length > 0 || !hasLesson) print(JSON.stringify(record));
  return {
    ms,
    hasLesson,
    unsettled,
    causes: found.notes.flatMap(({ cause }) => cause ?? []),
    refutations: refutations.map((fault) => `${record.rules} ${record.deal}, ${fault}`),
  };
}

function figuresOf(games) {
  const causes = games.flatMap((game) => game.causes);
  return {
    lessons: games.filter(({ hasLesson }) => hasLesson).length,
    mistakes: causes.length,
    unclear: causes.filter(({ kind }) => kind === 'unclear').length,
    bare: causes.filter(({ kind, cards, goal }) => kind === 'lost' && !goal && !cards[0]).length,
    refutations: games.flatMap((game) => game.refutations),
    unsettled: games.flatMap((game) => game.unsettled).length,
    times: games.map(({ ms }) => ms).sort((a, b) => a - b),
  };
}

const STUDIES = new Map();

async function study(game) {
  if (STUDIES.has(game)) return STUDIES.get(game);
  const games = [];
  while (games.length < countOf(game)) games.push(await studied(game, games.length));
  STUDIES.set(game, games);
  return games;
}

test.each(GAMES.filter(countOf).map((game) => [game.id, game]))(
  'no note is refuted in lost games of %s',
  { timeout: 300_000 * (ASKED || 1) },
  async (id, game) => {
    const games = await study(game);
    const { lessons, mistakes, unclear, bare, refutations, unsettled, times } = figuresOf(games);
    print(
      `${id}: ${games.length} games, ${percent(lessons, games.length)} with a lesson, ` +
        `${mistakes} mistakes, ${percent(unclear, mistakes)} unclear, ` +
        `${percent(bare, mistakes)} bare lost, ` +
        `${refutations.length} refutations, ${unsettled} claims unsettled, ` +
        `review ${times[times.length >> 1]} ms median and ${times.at(-1)} ms longest`,
    );
    expect(refutations).toEqual([]);
    expect(lessons).toBeGreaterThan(0);
  },
);

// The aims are 95% and 15%. The bounds allow for a sample of about 30 games.
test.runIf(IS_LONG)('nearly every lost game gets a lesson, and few are unclear', async () => {
  const games = [];
  for (const game of GAMES) games.push(...(await study(game)));
  const { lessons, mistakes, unclear } = figuresOf(games);
  expect(lessons / games.length).toBeGreaterThan(0.85);
  expect(mistakes).toBeGreaterThan(games.length / 2);
  expect(unclear / mistakes).toBeLessThan(0.25);
});
