import { beforeEach, describe, expect, test } from 'vitest';
import { parseSettings } from '../../../src/formats/settings.ts';
import { importTable } from '../../../src/games/manifest.ts';
import { GAMES } from '../../../src/games/registry.ts';
import { LEVELS } from '../../../src/levels/catalogue.ts';
import { decide } from '../../../src/library/solve.ts';
import { locate } from '../../../src/rules/position.ts';
import { runToEnd } from '../../../src/search/sliced.ts';
import { isWon, positionOf, takeTurn } from '../../../src/session/session.ts';
import { GameInPlay } from '../../../src/web/state/game-in-play.ts';
import { Notices } from '../../../src/web/state/notices.ts';
import { sceneOf } from '../../../src/web/state/scene-of.ts';
import { freshAttempt } from '../../../src/web/state/tries.ts';
import { tapMove, topSpot } from '../../../src/web/table/scene.ts';
import { coachOf } from '../coaches.ts';
import { loadCatalogue } from '../graded.ts';
import { IS_LONG, sized, someOf } from '../long.ts';
import { newBrowser } from '../storage/tabs.ts';

const ASSISTS = [{}, { sendUp: true }, { fillGaps: true }, { sendUp: true, fillGaps: true }];
/** How many deals of each level are played. More can be asked for. */
const DEALS = Number(process.env.CANFIELD_DEALS ?? sized(1, 3));
const LEVELS_PLAYED = sized(['normal'], LEVELS);
const NO_ARCHIVE = { save() {}, write() {} };

beforeEach(newBrowser);

async function liveGame(game, rules, deal, assists) {
  const attempt = freshAttempt(await importTable(game), rules, deal);
  return new GameInPlay(
    { archive: NO_ARCHIVE, preferences: { value: parseSettings(assists) }, notices: new Notices() },
    attempt,
  );
}

const historyOf = ({ session }) =>
  Array.from({ length: session.played + 1 }, (_, played) => positionOf({ ...session, played }));

/** Asks for a hint and taps what it marks, until the game is won or the hints stop. */
function tapHints(live, coach) {
  while (!isWon(live.session) && live.session.played < 1000) {
    const position = positionOf(live.session);
    const { kind, move, plan } = runToEnd(coach.hint(historyOf(live)));
    if (kind !== 'winning') return kind;
    live.advise(position, plan);
    const scene = sceneOf(live.session.table, position);
    const spot = move.kind === 'card' ? locate(position, move.card) : topSpot(scene, move.pile);
    live.play([tapMove(scene, spot, move)]);
  }
  return isWon(live.session) ? 'won' : 'endless';
}

async function expectWins(game, rules, deal, tried = ASSISTS) {
  const coach = coachOf(game);
  const hasReserve = coach.game.piles.includes('reserve');
  // Only a reserve fills gaps.
  const settings = tried.map((each) => (hasReserve ? each : ASSISTS[each.sendUp ? 1 : 0]));
  for (const assists of new Set(settings)) {
    const ending = tapHints(await liveGame(game, rules, deal, assists), coach);
    expect(ending, `deal ${deal} with ${JSON.stringify(assists)}`).toBe('won');
  }
}

describe.each(GAMES)('hint and tap, with each assist on and off, wins $id', ({ id, ruleSets }) => {
  const kinds = ruleSets
    .filter((set) => !set.hasNoLevels)
    .flatMap((set) => (set.level ? [set.level] : LEVELS_PLAYED).map((l) => [set.id, l]));
  test.each(someOf(kinds, 3))(
    'under %s, %s',
    { timeout: 120_000 * DEALS },
    async (rules, level) => {
      const deals = (await loadCatalogue(id, rules)).pick(
        level,
        1,
        id === 'canfield' ? DEALS * sized(1, 2) : DEALS,
      );
      for (const deal of deals)
        await expectWins(id, rules, deal, someOf(ASSISTS, ASSISTS.length, deal));
    },
  );
});

test.each([
  ['canfield', 'traditional', 23527],
  ['canfield', 'classic', 10126],
  ['forty-thieves', 'standard', 10085],
  ['freecell', 'standard', 10226],
])('and %s under %s on deal %i, where a card’s usual place is wrong', (game, rules, deal) =>
  expectWins(game, rules, deal, someOf(ASSISTS, 3)),
);

test('the assist leaves the J♠ of deal 10126, and back before a turn that sent it, the hints win', async () => {
  const moves =
    `TC-f JS-t2 TD-f d2 8C-t1 d7 JH-f d1 QH-f JC-f QC-f AC-t3 5C-t4 d2 redeal d4 KC-f AC-f 2C-f
    5H-t3 d1 4D-t4 d2 7H-t1 KH-f d3 redeal d2 3C-f d2 4C-f d2 AH-f d2`
      .split(/\s+/)
      .flatMap((move) => (move[0] === 'd' ? Array(Number(move[1])).fill('draw') : move));
  const live = await liveGame('canfield', 'classic', 10126, {});
  const coach = coachOf('canfield');
  for (const move of moves) live.play([coach.game.parseMove(move)]);
  const losing = ['TS-f', 'JS-f'].map(coach.game.parseMove);
  const assisted = takeTurn(live.session, losing.slice(0, 1), { sendUp: true });
  expect(decide(positionOf(assisted)).verdict).toBe('winnable');
  live.play(losing);
  const { lastWinnable } = runToEnd(coach.hint(historyOf(live)));
  expect(live.session.turns[lastWinnable].moves).toEqual(losing);
  live.rewind(lastWinnable);
  expect(tapHints(live, coach)).toBe('won');
});

test('hints that do not peek find two moves that turn a card', async () => {
  const live = await liveGame('klondike', 'draw-one', 10192, {});
  const coach = coachOf('klondike');
  while (live.session.played < 80) {
    const hint = runToEnd(coach.fairHint(historyOf(live)));
    expect(hint.kind, `move ${live.session.played + 1}`).toBe('fair');
    live.play([hint.move]);
  }
});

test.runIf(IS_LONG)('a coach that cannot tell offers the last position known to win', async () => {
  const [deal] = (await loadCatalogue('forty-thieves', 'standard')).deals('easy');
  const live = await liveGame('forty-thieves', 'standard', deal, {});
  const coach = coachOf('forty-thieves');
  runToEnd(coach.hint(historyOf(live)));
  for (let draws = 0; draws < 20; draws++) live.play([coach.game.parseMove('draw')]);
  const { kind, lastWinnable } = runToEnd(coach.hint(historyOf(live)));
  expect(kind).toBe('guess');
  live.rewind(lastWinnable);
  expect(tapHints(live, coach)).toBe('won');
});
