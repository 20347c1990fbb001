import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { arrangementOf, positionFrom } from '../../../src/formats/written/arrangement.ts';
import { makeCompact, parseCompact } from '../../../src/formats/written/compact.ts';
import { writePosition } from '../../../src/formats/written/write.ts';
import { GAMES, parseGame } from '../../../src/games/registry.ts';
import { parseRecord, parseRecords, replay, solve, view } from '../../../src/index.ts';
import { keyOf } from '../../../src/rules/position.ts';
import { allCards, randomPlay } from '../games/samples.ts';
import { forAll } from '../helpers.ts';
import { attempt, damaged, damagedText } from '../input/damage.ts';
import { fieldsOf, sample } from './samples.ts';

/** Whatever is accepted holds the whole pack, and can be searched. */
function expectSound(record) {
  const { position } = replay(record);
  expect(new Set(allCards(position).map(({ id }) => id)).size).toBe(parseGame(record.game).cards);
  solve(position, { maxPositions: 30 });
}

describe.each(GAMES)('$name', (game) => {
  test('every position that play reaches is read back as it was written', () => {
    const check = (positions) => {
      for (const position of positions.filter((_, at) => at % 10 === 0)) {
        const { rules } = position;
        const written = writePosition(game, arrangementOf(position));
        const [record] = parseRecords(JSON.stringify({ game: game.id, rules, position: written }));
        expect(keyOf(replay(record).position)).toBe(keyOf(position));
        const text = makeCompact(game, arrangementOf(position));
        expect(text).toMatch(/^[\w.-]+\w$/);
        expect(keyOf(positionFrom(game, parseCompact(game, rules, text)))).toBe(keyOf(position));
        const seen = view(position);
        expect(parseRecord(seen).position).toEqual(seen.position);
      }
    };
    forAll(randomPlay(game), check, 25);
  });

  test('cards that are moved at random give a sound position or a refusal', () => {
    const shifts = fc.array(fc.tuple(fc.noBias(fc.nat(99)), fc.noBias(fc.nat(99))), {
      maxLength: 3,
    });
    const check = ([positions, moves]) => {
      const { rules } = positions[0];
      const position = writePosition(game, arrangementOf(positions.at(-1)));
      const piles = [...position.tableau, position.stock, position.waste, position.reserve].filter(
        Boolean,
      );
      for (const [from, to] of moves)
        piles[to % piles.length].push(...piles[from % piles.length].splice(-1));
      const { value } = attempt(() => parseRecord({ game: game.id, rules, position }));
      if (value) expectSound(value);
    };
    forAll(fc.tuple(randomPlay(game, 15), shifts), check, 40);
  });
});

test.each([
  'midgame-canfield.json',
  'midgame-canfield-solvitaire.json',
  'midgame-freecell.json',
  'midgame-klondike.json',
  'klondike-unseen-cards.json',
  'solvitaire-freecell.json',
  'solvitaire-klondike.json',
])('%s, damaged, is sound or is refused in one fit line', (name) => {
  const check = (value) =>
    attempt(() => parseRecords(JSON.stringify(value) ?? '')).value?.forEach(expectSound);
  forAll(damaged(fieldsOf(name)), check, 150);
});

test.each([
  'midgame-freecell.board',
  'rows-midgame.txt',
  'klondike-talon.txt',
  'own-deal-output.txt',
])('so is %s', (name) => {
  forAll(
    damagedText(sample(name)),
    (text) => attempt(() => parseRecords(text)).value?.forEach(expectSound),
    150,
  );
});

test('so is a link’s position', () => {
  const game = parseGame('klondike');
  const good = makeCompact(
    game,
    arrangementOf(replay(fieldsOf('klondike-unseen-cards.json')).position),
  );
  const check = (text) => {
    const { value } = attempt(() => parseCompact(game, 'draw-three', text));
    if (value) expectSound(parseRecord(positionFrom(game, value)));
  };
  forAll(damagedText(good), check, 400);
});
