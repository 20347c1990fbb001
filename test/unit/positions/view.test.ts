// A view holds all that has been seen, and nothing else.
import { describe, expect, test } from 'vitest';
import { makeCompact, parseCompact } from '../../../src/formats/written/compact.ts';
import { readArrangement } from '../../../src/formats/written/read.ts';
import { GAMES, parseGame } from '../../../src/games/registry.ts';
import { hint, legalMoves, parseRecord, play, replay, view } from '../../../src/index.ts';
import { Random } from '../../../src/players/random.ts';
import { sightOf } from '../../../src/players/sight.ts';
import { along, randomPlay, winsOf } from '../games/samples.ts';
import { forAll } from '../helpers.ts';
import { someOf } from '../long.ts';

const ONCE_ROUND = { deal: 1, rules: 'superior', moves: [...Array(12).fill('draw'), 'redeal'] };

/** The game's wins, cut short at every so many moves. */
const recordsOf = (game, step) =>
  winsOf(game)
    .slice(0, 4)
    .flatMap(({ deal, rules, moves }) =>
      moves.flatMap((_, at) =>
        at % step === 0 ? { game: game.id, deal, rules, moves: moves.slice(0, at) } : [],
      ),
    );

test('a stock that has been seen stays seen when no ?? is left', async () => {
  const once = view(ONCE_ROUND);
  expect(once.position.stock).toHaveLength(34);
  expect(JSON.stringify(once)).not.toContain('??');
  expect(view(once)).toEqual(once);
  expect(view({ rules: once.rules, ...once.position })).toEqual(once);
  const options = { peek: false, timeLimitMs: Infinity };
  expect(await hint(once, options)).toEqual(await hint(ONCE_ROUND, options));

  const game = parseGame('canfield');
  const link = makeCompact(game, readArrangement(game, once.rules, once.position));
  expect(parseCompact(game, once.rules, link).seen).toBe(true);
});

test('the same cards written without that history are unseen', () => {
  const { seen, ...position } = view(ONCE_ROUND).position;
  expect(view({ rules: 'superior', position }).position.stock).toEqual(Array(34).fill('??'));
});

describe.each(GAMES)('in $name', (game) => {
  test('the view of a view is the same view', () => {
    for (const record of someOf(recordsOf(game, 7), 5))
      expect(view(view(record))).toEqual(view(record));
    forAll(
      randomPlay(game),
      (positions) => {
        expect(view(view(positions.at(-1)))).toEqual(view(positions.at(-1)));
      },
      15,
    );
  });

  test('every move that a view allows can be made in its game', () => {
    for (const record of recordsOf(game, 41)) {
      const { position } = replay(record);
      const moves = legalMoves(replay(view(record)).position);
      const meant = moves.map((move) =>
        parseRecord({ ...record, moves: [...record.moves, move] }).moves.at(-1),
      );
      expect(meant).toEqual(legalMoves(position));
      expect(moves.map((move) => play(position, move))).toEqual(
        meant.map((move) => play(position, move)),
      );
    }
  });
});

test.each(['crescent', 'forty-thieves'])(
  'in %s, no name tells where the unseen copy of a card lies',
  (id) => {
    const game = parseGame(id);
    const random = new Random(1);
    for (const record of recordsOf(game, 23)) {
      const history = along(game, record);
      const { unseen } = sightOf(history);
      const dealt = Object.values(history[0].piles).flatMap(({ cards }) => cards);
      // Dealt afresh, the unseen cards change which copy of a card comes first.
      const others = random.shuffled(dealt.filter((card) => unseen.has(card.id)));
      const facesIn = ({ cards }) =>
        cards.map((card) => (unseen.has(card.id) ? others.pop() : card).id.slice(0, 2));
      const { piles } = history[0];
      const columns = game.piles.filter((pile) => pile[0] === 't');
      const layout = {
        tableau: columns.map((pile) => facesIn(piles[pile])),
        ...(piles.stock && { stock: facesIn(piles.stock) }),
      };
      const redealt = Object.values(game.start(layout, record.rules).piles).flatMap(
        ({ cards }) => cards,
      );
      const moves = record.moves.map((move) =>
        move.replace(/^\w+(?=-)/, (name) => redealt[dealt.findIndex(({ id }) => id === name)].id),
      );
      expect(view({ game: id, rules: record.rules, layout, moves })).toEqual(view(record));
    }
  },
);
