// Positions along wins, written as people and the command write them, are never misread.
import { describe, expect, test } from 'vitest';
import { showTitle } from '../../../src/cli/output/format.ts';
import { showPosition } from '../../../src/cli/output/position.ts';
import { showTables } from '../../../src/cli/output/steps.ts';
import { AmbiguousError } from '../../../src/formats/board/readings.ts';
import { openingOf } from '../../../src/formats/record.ts';
import { arrangementOf } from '../../../src/formats/written/arrangement.ts';
import { writePosition } from '../../../src/formats/written/write.ts';
import { GAMES, parseGame } from '../../../src/games/registry.ts';
import { parseRecord, parseRecords, view } from '../../../src/index.ts';
import { positionsAlong } from '../../../src/rules/game.ts';
import { keyOf } from '../../../src/rules/position.ts';
import { sized, someOf } from '../long.ts';
import { ALL_WINS } from '../wins.ts';

const WINS = ALL_WINS.map((win) => {
  const record = parseRecord(win);
  const game = parseGame(record.game);
  const positions = positionsAlong(game, openingOf(record), record.moves.map(game.parseMove));
  return { ...record, record, positions };
});

/** A person does not tell the two copies of a card apart. */
const facesOf = (position) => keyOf(position).replaceAll('b', '');

const rowsOf = (columns) =>
  Array.from({ length: Math.max(...columns.map(({ length }) => length)) }, (_, depth) =>
    columns.map((cards) => cards[depth] ?? ''),
  );
const aligned = (lines) => {
  const width = 1 + Math.max(...lines.flat().map(({ length }) => length));
  return lines.map((cards) =>
    cards
      .map((card) => card.padEnd(width))
      .join('')
      .trimEnd(),
  );
};
const closedUp = (lines) => lines.map((cards) => cards.filter(Boolean).join(' '));

/** With the share of positions that each must at least read without asking. */
const FORMS = [
  ['columns with single spaces', (columns) => closedUp(columns), 0.5],
  [
    'aligned columns',
    (columns) => aligned(columns.map((cards) => (cards[0] ? cards : ['-']))),
    0.95,
  ],
  ['aligned rows', (columns) => aligned(rowsOf(columns)), 0.8],
  ['rows with single spaces', (columns) => closedUp(rowsOf(columns)), 0],
  [
    'rows with a mark in each gap',
    (columns) => rowsOf(columns).map((row) => row.map((card) => card || '--').join(' ')),
    0.9,
  ],
];

const sampled = (positions, turn) => someOf(positions, 5 * FORMS.length, 5 * turn);

function typed(game, position, form) {
  const { tableau, faceDown, foundations, cells, ...others } = writePosition(
    game,
    arrangementOf(position),
  );
  const columns = tableau.map((cards, at) =>
    cards.map((card, index) => (index < faceDown?.[at] ? `<${card}>` : card).replace('b', '')),
  );
  const headed = {
    foundations: foundations.map((cards) => cards.at(-1) ?? '-'),
    ...(cells && { cells: cells.map((card) => card ?? '-') }),
    ...others,
  };
  const headings = Object.entries(headed).map(
    ([name, value]) => `${name}: ${[value].flat().join(' ').replaceAll('b', '')}`,
  );
  return `${[...headings, ...form(columns)].join('\n')}\n`;
}

/** Undefined if it is refused as ambiguous. */
function readBack(text, options) {
  try {
    return parseRecords(text, options).map((record) => facesOf(openingOf(record)));
  } catch (error) {
    if (error instanceof AmbiguousError) return undefined;
    return [error.message];
  }
}

describe.each(GAMES)('$name', (game) => {
  const wins = WINS.filter((win) => win.game === game.id);

  test.each(FORMS)('in %s is read exactly or refused as ambiguous', (_, form, least) => {
    const all = sampled(
      wins[0].positions,
      FORMS.findIndex((each) => each[1] === form),
    );
    const read = all.filter((position) => {
      const text = typed(game, position, form);
      const found = readBack(text, { game: game.id, rules: position.rules });
      if (found) expect(found, text).toEqual([facesOf(position)]);
      return found;
    });
    expect(read.length / all.length).toBeGreaterThanOrEqual(least);
  });

  test('is never taken for another game when none is named', () => {
    for (const [at, position] of sampled(wins[0].positions, 0).entries()) {
      const text = typed(game, position, FORMS[at % FORMS.length][1]);
      const found = readBack(text, { rules: position.rules });
      if (found) expect(found, text).toEqual([facesOf(position)]);
    }
  });

  test('is read back from the tables of a solution', () => {
    for (const win of sized(wins.slice(-1), wins)) {
      const positions = sized(win.positions.slice(0, 21), win.positions);
      const record = { ...win.record, moves: win.moves.slice(0, positions.length - 1) };
      const tables = showTables(game, positions[0], record.moves);
      const read = parseRecords([`${showTitle(record)}: winnable (3 ms)`, ...tables].join('\n'));
      const shown = positions.filter(
        (_, at) => at === 0 || record.moves[at - 1] !== record.moves[at],
      );
      expect(read.map((each) => [each.rules, keyOf(openingOf(each))])).toEqual(
        shown.map((position) => [record.rules, keyOf(position)]),
      );
    }
  });
});

test('deals and views of every game and rule set are read back from one file, in colour too', () => {
  const records = GAMES.flatMap(({ id, ruleSets }) =>
    ruleSets.flatMap(({ id: rules }) => {
      const record = parseRecord({ game: id, rules, deal: 617 });
      return [
        record,
        parseRecord({ game: id, rules, layout: parseGame(id).deal(5) }),
        ...(id === 'freecell' ? [] : [parseRecord(view(record))]),
      ];
    }),
  );
  const text = records
    .flatMap((record) => [showTitle(record), ...showPosition(openingOf(record)), ''])
    .join('\n');
  expect(parseRecords(text)).toEqual(records);
  expect(parseRecords(text.replace(/\w+[♦♥]/g, '\u001b[31m$&\u001b[39m'))).toEqual(records);
});
