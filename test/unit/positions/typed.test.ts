// Boards as people type and paste them.
import { describe, expect, test } from 'vitest';
import { headingOf } from '../../../src/formats/board/vocabulary.ts';
import { RecordReader } from '../../../src/formats/reader.ts';
import { arrangementOf } from '../../../src/formats/written/arrangement.ts';
import { makeCompact } from '../../../src/formats/written/compact.ts';
import { parseGame } from '../../../src/games/registry.ts';
import { dealLayout, parseRecord, parseRecords, replay, solve } from '../../../src/index.ts';
import { dailyDeal } from '../../../src/stats/daily-deal.ts';
import { LANGUAGES } from '../../../src/text/languages.ts';
import { IS_LONG } from '../long.ts';
import { fixture } from '../wins.ts';
import { recordOf, sample } from './samples.ts';

const dealt = (game, deal, rules?) =>
  parseRecord({ game, rules, layout: dealLayout(deal, { game }) });
const lines = (...all) => all.flat().join('\n');
const linesOf = (name) => sample(name).trimEnd().split('\n');
const table = ({ layout }) => layout.tableau.map((cards) => cards.join(' '));
const rowsOf = ({ layout: { tableau } }) =>
  Array.from({ length: Math.max(...tableau.map(({ length }) => length)) }, (_, depth) =>
    tableau.map((cards) => cards[depth] ?? ''),
  );

const DEAL = dealt('freecell', 617);
const COLUMNS = table(DEAL);
const ROWS = linesOf('rows-fresh.txt');
const MIDGAME = recordOf('midgame-freecell.json');
const MID_COLUMNS = MIDGAME.position.tableau.map((cards) => cards.join(' '));
const LOST = recordOf('rows-midgame-as-columns.board');
const [LOST_UP, LOST_CELLS, ...LOST_ROWS] = linesOf('rows-midgame.txt');
const KLONDIKE = dealt('klondike', 1);
const UNSEEN = recordOf('klondike-unseen-cards.json');
const STOCK = KLONDIKE.layout.stock.join(' ');
const TOPS = ['JD', '8D', '8C', '8H', '4C', '6S', '2H'];
const CANFIELD = dealt('canfield', 1);
const { reserve, stock } = CANFIELD.layout;
const CANFIELD_PILES = [`Reserve: ${reserve.join(' ')}`, `Stock: ${stock.join(' ')}`];
const CANFIELD_MID = recordOf('midgame-canfield.json');

const lettered = (letters) =>
  lines(COLUMNS).replace(/[JQK]/g, (rank) => letters['JQK'.indexOf(rank)]);
const symbols = (text) =>
  text.replace(
    /\b([2-9TJQKA])([CDHS])\b/g,
    (_, rank, suit) => rank.replace('T', '10') + '♣♦♥♠'['CDHS'.indexOf(suit)],
  );
const cellsOf = (row) =>
  row
    .padEnd(23)
    .match(/..\s?/g)
    .map((card) => card.trim());

test.each([
  ['rows-fresh.txt', DEAL],
  ['own-deal-output.txt', parseRecord({ game: 'freecell', deal: 617 })],
  ['title-line.txt', DEAL],
  ['german-letters.txt', DEAL],
  ['text-piles-fresh.json', DEAL],
  ['rows-midgame.txt', LOST],
  ['foundations-listed-whole.txt', MIDGAME],
  ['klondike-talon.txt', KLONDIKE],
  ['solvitaire-klondike-capitals.json', KLONDIKE],
  ['klondike-typed.txt', UNSEEN],
])('%s is read, whichever game is chosen', (name, record) => {
  expect(parseRecords(sample(name))).toEqual([record]);
  for (const game of ['canfield', 'crescent', name.endsWith('.txt') ? 'yukon' : 'freecell'])
    expect(parseRecords(sample(name), { game })).toEqual([record]);
});

test('a lost position in rows is lost', () => {
  expect(solve(replay(recordOf('rows-midgame.txt')).position).verdict).toBe('unwinnable');
});

test('a blank line after the headings is no column', () => {
  const { tableau } = recordOf('blank-after-headings.txt').position;
  expect(tableau.map((cards) => cards[0])).toEqual([
    'JD',
    '2D',
    '9H',
    'JC',
    '5D',
    '7H',
    undefined,
    '5H',
  ]);
});

describe.each([
  [
    'a FreeCell deal',
    DEAL,
    {
      'in an email': lines(
        'Hi Sam,',
        '',
        'I am stuck, as ever. Can the 4H be reached?',
        '',
        COLUMNS,
        '',
        'Thanks, JD',
        '-- ',
        'Cell: 555-0100',
      ),
      'quoted twice': lines(
        'On Monday, Pat wrote:',
        ROWS.map((row) => `> > ${row}`),
        '>',
        '> Try again',
      ),
      'signed with initials': lines('Board 1', COLUMNS, '', 'JS'),
      'on one line': COLUMNS.join(' / '),
      'with remarks': lines(COLUMNS.map((cards, at) => `${at + 1}th column: ${cards}  <- top`)),
      'from a forum': `[code]${lines(COLUMNS)}[/code]`,
      'in a code fence': lines('```text', ROWS, '```'),
      'indented, between rules': lines(
        '=======',
        ROWS.map((row) => `    ${row}`),
        '=======',
      ),
      'with named columns': lines(COLUMNS.map((cards, at) => `Column ${at + 1}: ${cards}`)),
      'with named columns out of order': lines(
        COLUMNS.map((cards, at) => `col ${at + 1} - ${cards}`).reverse(),
      ),
      'with German columns': lines(COLUMNS.map((cards, at) => `Spalte ${at + 1}: ${cards}`)),
      'with a card to a line': lines(
        COLUMNS.map((cards, at) => `Pile ${at + 1}\n${cards.replaceAll(' ', '\n')}\n`),
      ),
      'as a numbered list': lines(
        COLUMNS.map((cards, at) => `${at + 1}. ${cards.replaceAll(' ', ', ')}`),
      ),
      'numbered from 0': lines(COLUMNS.map((cards, at) => `${at}) ${cards}`)),
      lettered: lines(COLUMNS.map((cards, at) => `${'ABCDEFGH'[at]}: ${cards}`)),
      'with short labels': lines(COLUMNS.map((cards, at) => `C${at + 1}: ${cards}`)),
      'with bullets': lines(COLUMNS.map((cards) => `- ${cards}`)),
      'in rows with bullets': lines(ROWS.map((row) => `* ${row}`)),
      'with named rows': lines(ROWS.map((row, at) => `Row ${at + 1}: ${row}`)),
      'with numbered rows': lines(ROWS.map((row, at) => `${at + 1}: ${row}`)),
      'under the columns’ numbers': lines(
        '1  2  3  4  5  6  7  8',
        '-----------------------',
        ROWS,
      ),
      'from a spreadsheet': lines(
        'Col 1,Col 2,Col 3,Col 4,Col 5,Col 6,Col 7,Col 8',
        rowsOf(DEAL).map(String),
      ),
      'with tabs': lines(rowsOf(DEAL).map((row) => row.join('\t'))),
      'as a Markdown table': lines(
        '|1|2|3|4|5|6|7|8|',
        '|---|---|---|---|---|---|---|---|',
        rowsOf(DEAL).map((row) => `| ${row.join(' | ')} |`),
      ),
      'in rows of uneven width': symbols(lines(ROWS)),
      'in double-spaced rows': lines(ROWS).replaceAll('\n', '\n\n'),
      'from a phone': symbols(lines(COLUMNS)).replace(/[♣♦♥♠]/g, '$&\uFE0F'),
      'with a space before each suit': symbols(lines(COLUMNS)).replace(/[♣♦♥♠]/g, ' $&'),
      'with no spaces': symbols(lines(COLUMNS)).replaceAll(' ', ''),
      'with hyphens': lines(COLUMNS).replaceAll(' ', '-'),
      'with each suit first': lines(COLUMNS).replace(/(\w)(\w)/g, '$2$1'),
      'in German letters': lettered('BDK'),
      'in French letters': lettered('VDR'),
      'in Italian letters': lettered('FDR').toLowerCase(),
      'as lists': lines(COLUMNS.map((cards) => `['${cards.replaceAll(' ', "', '")}']`)),
      'with each card in brackets': lines(ROWS).replace(/\w\w/g, '[$&]'),
      'in words': lines(COLUMNS)
        .replaceAll(' ', ', ')
        .replace(
          /(\w)(\w)/g,
          (_, rank, suit) =>
            `${{ A: 'Ace', T: 10, J: 'Jack', Q: 'Queen', K: 'King' }[rank] ?? rank} of ${{ C: 'clubs', D: 'diamonds', H: 'hearts', S: 'Spades' }[suit]}`,
        ),
      'under empty headings': lines(
        'FreeCell',
        'Foundations: H-0 C-0 D-0 S-0',
        'Free cells: (empty)',
        '',
        COLUMNS,
      ),
      'as JSON in a code fence': lines('```json', sample('text-piles-fresh.json'), '```'),
    },
  ],
  [
    'a game of FreeCell',
    MIDGAME,
    {
      'under "Decks:"': lines('Decks: H-A C-3 D-0 S-2', 'Freecells: 6S 4H KH', MID_COLUMNS),
      'with two headings on a line': lines(
        'Cells: 6S 4H KH --    Home: 3C -- AH 2S',
        '',
        MID_COLUMNS,
      ),
      'with cards beneath their headings': lines(
        'Free cells',
        '6S 4H KH',
        '',
        'Foundations',
        '3C AH 2S',
        '',
        'Tableau',
        MID_COLUMNS,
      ),
      'with cells beneath the last heading': lines(
        'Foundations:',
        '3C AH 2S',
        'Cells:',
        '6S 4H KH',
        MID_COLUMNS,
      ),
      'with suits by name': lines(
        MID_COLUMNS,
        '**Foundations:** clubs 3, hearts ace, spades 2',
        '**Cells:** 6S, 4H, KH',
      ),
      'with a line for each pile': lines(
        'Cell 1: 6S',
        'Cell 2: 4H',
        'Cell 3: KH',
        'Cell 4: empty',
        'Foundation: 3C',
        'Foundation: AH',
        'Foundation: 2S',
        MID_COLUMNS,
      ),
      'with dashes for colons': lines(
        'Board:',
        'Home cells - C-3 D- H-A S-2',
        'Cells - 6S 4H KH',
        MID_COLUMNS,
      ),
      'in French': lines('Fondations : 3♣ A♥ 2♠', 'Cases : 6♠ 4♥ R♥', MID_COLUMNS),
      'as JSON with every pile as text': JSON.stringify({
        game: 'freecell',
        cells: '6S 4H KH',
        foundations: '3C AH 2S',
        tableau: MID_COLUMNS,
      }),
    },
  ],
  [
    'a game of FreeCell in rows',
    LOST,
    {
      quoted: lines([LOST_UP, LOST_CELLS, '', ...LOST_ROWS].map((line) => `> ${line}`)),
      'with a stray blank line': lines(LOST_UP, LOST_CELLS, LOST_ROWS.toSpliced(3, 0, '')),
      'with dots in the gaps': lines(
        LOST_UP,
        LOST_CELLS,
        LOST_ROWS.map((row) =>
          cellsOf(row)
            .map((card) => card || '.')
            .join(' '),
        ),
      ),
      'with tabs': lines(
        LOST_UP,
        LOST_CELLS,
        LOST_ROWS.map((row) => cellsOf(row).join('\t').trimEnd()),
      ),
      'with semicolons': lines(
        LOST_UP,
        LOST_CELLS,
        LOST_ROWS.map((row) => cellsOf(row).join(';')),
      ),
      'aligned to the right': lines(
        LOST_UP,
        LOST_CELLS,
        LOST_ROWS.map((row) =>
          cellsOf(row)
            .map((card) => symbols(card).padStart(4))
            .join(''),
        ),
      ),
    },
  ],
  [
    'a Klondike deal',
    KLONDIKE,
    {
      'with no card marked': lines('Klondike', table(KLONDIKE), `Stock: ${STOCK}`),
      'in rows that are closed up': lines(
        `Stock: ${STOCK}`,
        rowsOf(KLONDIKE).map((row) => row.join(' ').trim()),
      ),
      'with its stock wrapped': lines(
        `Stock: ${STOCK.slice(0, 50)}`,
        STOCK.slice(51),
        table(KLONDIKE),
      ),
      'with its stock from the top': lines(
        table(KLONDIKE),
        `Deck (top card first): ${KLONDIKE.layout.stock.toReversed()}`,
      ),
      'with parentheses': lines(
        table(KLONDIKE).map((cards) => cards.replace(/(.+) /, '($1) ')),
        'Stock:',
        STOCK,
        'Waste: none',
      ),
    },
  ],
  [
    'Klondike with unseen cards',
    UNSEEN,
    {
      'that are counted': lines(
        TOPS.map((top, at) => `Column ${at + 1}: ${at} face down, ${top}`),
        `Stock: ${STOCK}`,
      ),
      'as crosses, in rows': lines(
        TOPS.map((top, at) => `${'   '.repeat(at)}${top}${' XX'.repeat(6 - at)}`),
        `Stock: ${STOCK}`,
      ),
      'as blank cards': sample('klondike-typed.txt').replaceAll('??', '[]'),
      'as Solvitaire prints them': lines(
        TOPS.map((top, at) => '## '.repeat(at) + top),
        `Stock: ${STOCK}`,
      ),
    },
  ],
  [
    'a Canfield deal',
    CANFIELD,
    {
      'with its base card': lines('Base card: JD', 'Columns: 9H JH KH AH', CANFIELD_PILES),
      'with its foundation': lines('Foundation: JD', CANFIELD_PILES, '', '9H', 'JH', 'KH', 'AH'),
    },
  ],
  [
    'a game of Canfield',
    CANFIELD_MID,
    {
      'whose base follows from the cards': lines(
        'Canfield, traditional rules',
        'Foundations: QD 3H',
        '9H',
        '2C',
        '7H',
        '8D 7C 6D',
        ['reserve', 'stock', 'waste'].map(
          (pile) => `${pile}: ${CANFIELD_MID.position[pile].join(' ')}`,
        ),
      ),
    },
  ],
  ...['yukon', 'forty-thieves', 'crescent', 'storehouse'].map((game) => {
    const record = dealt(game, 9);
    const { tableau, ...piles } = record.layout;
    const grid = { layout: { tableau: tableau.map((cards) => [cards].flat()) } };
    const headings = Object.entries(piles).map(([pile, cards]) => `${pile}: ${cards.join(' ')}`);
    return [
      `a deal of ${game}`,
      record,
      {
        'in columns': lines(table(grid), headings),
        'in rows': lines(
          rowsOf(grid).map((row) => row.join(' ').trim()),
          headings,
        ),
      },
    ];
  }),
])('%s', (_, record, texts) => {
  test.each(Object.entries(texts))('%s', (_, text) => {
    expect(parseRecords(text)).toEqual([record]);
    const reader = new RecordReader({});
    const read = [...text.replaceAll('\n', '\r\n')].flatMap((letter) => [...reader.push(letter)]);
    expect([...read, ...reader.push('', true)].map(({ fields }) => parseRecord(fields))).toEqual([
      record,
    ]);
  });
});

test.each([
  ['Klondike, draw 1', 'draw-one'],
  ['Klondike (turn one)', 'draw-one'],
  ['Klondike, 1 card, with 21 hidden cards', 'draw-one'],
  ['Game: Klondike\nRules: draw-one.passes-3', 'draw-one.passes-3'],
  ['Draw: 3\nPasses: 3', 'draw-three.passes-3'],
  ['This one is hard, and the rules are strict', 'draw-three'],
])('the words %j give the rules', (words, rules) => {
  const board = sample('klondike-typed.txt');
  expect(parseRecords(lines(words, board))).toEqual([parseRecord({ ...UNSEEN, rules })]);
  expect(parseRecords(board + words)).toEqual([parseRecord({ ...UNSEEN, rules })]);
});

test('a game that is named in passing does not overrule the cards', () => {
  expect(parseRecords(lines(ROWS, 'I prefer Klondike, really'))).toEqual([DEAL]);
});

test('foundations that are as dealt may come last', () => {
  const record = dealt('crescent', 9);
  expect(parseRecords(lines(table(record), 'Foundations: AC KC AD KD AH KH AS KS'))).toEqual([
    record,
  ]);
});

test('foundations that would be a won game of another kind are only the start of a board', () => {
  const text = lines(
    'Foundations: AC AD AH AS',
    'Stock: 2S 5C 6H',
    'Waste: 2D 3C 4D',
    ': 7D 6C 5H 4C 3H',
    ': 7S 6S 5S 4S 3S 2H',
    ': 7H 6D 5D 4H 3D 2C',
    ': 7C',
  );
  const [{ game, position }] = parseRecords(text, { rules: 'classic.build-any' });
  expect([game, position.base]).toEqual(['canfield', '8']);
});

test('boards of several games follow one another', () => {
  const names = [
    'rows-fresh.txt',
    'klondike-typed.txt',
    'klondike-talon.txt',
    'rows-midgame.txt',
    'title-line.txt',
    'rows-fresh.txt',
  ];
  for (const between of ['', '\n', '\nAnd another:\n'])
    expect(parseRecords(names.map(sample).join(between))).toEqual(
      names.map((name) => recordOf(name)),
    );
});

describe('a deal number or a link', () => {
  const position = makeCompact(parseGame('klondike'), arrangementOf(replay(UNSEEN).position));
  test.each([
    ['617', { game: 'yukon', deal: 617 }],
    ['Deal #1,234\n', { game: 'yukon', deal: 1234 }],
    ['Free Cell game no. 617', { game: 'freecell', deal: 617 }],
    ['Crescent hard 18', { game: 'crescent', rules: 'hard', deal: 18 }],
    ['Deal: 13\nGame: Klondike\nDraw 1', { game: 'klondike', rules: 'draw-one', deal: 13 }],
    ['Deal 4, any-suit rules', { rules: 'any-suit', deal: 4 }],
    ['?deal=4', { deal: 4 }],
    ['https://example.org/de/freecell/?deal=617', { game: 'freecell', deal: 617 }],
    [
      'Try this: <https://example.org/?deal=1&rules=strict#moves=JH-f.draw>!',
      { deal: 1, rules: 'strict', moves: ['JH-f', 'draw'] },
    ],
    ['https://example.org/?daily=2026-12-25.', { deal: dailyDeal('2026-12-25').deal }],
    [`https://example.org/klondike/?game=klondike#position=${position}&moves=`, UNSEEN],
  ])('is read: %j', (text, fields) => {
    expect(parseRecords(text, { game: 'yukon' })).toEqual([parseRecord(fields)]);
  });

  test('may be one of many, or only the title of a board', () => {
    expect(parseRecords('4\n5\n?deal=6').map(({ deal }) => deal)).toEqual([4, 5, 6]);
    expect(
      parseRecords(lines('617', '?game=freecell&deal=617', COLUMNS, Array(200).fill('2026'))),
    ).toEqual([DEAL]);
  });
});

describe('a doubt is named, with its remedy', () => {
  const late = lines('Foundations: KC KD JH JS', 'Cells:', 'KH QH', 'KS QS');

  test('of rows or columns', () => {
    const text = lines('Foundations: KC KD TH TS', 'Cells:', 'KH  QH  JH', 'KS  QS  JS');
    expect(() => parseRecords(text)).toThrow(
      "ambiguous: its lines could be rows or columns. Pass { lines: 'columns' } or { lines: 'rows' }",
    );
    const columnsAs = (lines) =>
      parseRecords(text, { lines })[0].position.tableau.slice(0, 3).map(String);
    expect(columnsAs('rows')).toEqual(['KH,KS', 'QH,QS', 'JH,JS']);
    expect(columnsAs('columns')).toEqual(['KH,QH,JH', 'KS,QS,JS', '']);
    expect(() => parseRecords(late, { lines: 'row' })).toThrow('must be rows or columns');
  });

  test('of where the gaps are', () => {
    const text = lines(
      'Foundations: KC TD 8H 9S',
      'Cells: 9H KD',
      'KH QH JH TH KS QS JS TS',
      'QD JD',
    );
    expect(() => parseRecords(text)).toThrow(
      'looks like rows, but does not show where they have gaps',
    );
    expect(parseRecords(text, { lines: 'rows' })[0].position.tableau[0]).toEqual(['KH', 'QD']);
  });

  test('of rows whose tens have put them out of line', () => {
    const text = lines(LOST_UP, LOST_CELLS, LOST_ROWS.map(symbols));
    expect(() => parseRecords(text)).toThrow('ambiguous');
    expect(parseRecords(text, { lines: 'rows' })).toEqual([LOST]);
  });

  test('of the game', () => {
    const text = lines('Foundations: KC KD JH JS', ': KH QS', ': KS QH');
    expect(() => parseRecords(text)).toThrow(/could be .*Klondike, FreeCell.*{ game: 'klondike' }/);
    expect(parseRecords(text, { game: 'yukon' })[0].game).toBe('yukon');
    expect(parseRecords(`Klondike\n${text}`, { game: 'yukon' })[0].game).toBe('klondike');
  });

  test('of a blank line', () => {
    const first = lines('Foundations: 3C AH 2S', 'Cells: 6S 4H KH KS', '', MID_COLUMNS.slice(0, 7));
    expect(() => parseRecords(first)).toThrow('blank line');
    expect(parseRecords(first, { lines: 'columns' })[0].position.tableau[0]).toEqual([]);
    expect(() => parseRecords(late.replace('Cells:', 'Cells:\n'), { lines: 'columns' })).toThrow(
      'blank line',
    );
  });

  test('of a faulty FreeCell board, which Yukon would allow', () => {
    const columns = MID_COLUMNS.slice(0, 7).with(2, `${MID_COLUMNS[2]} KS 6S 4H KH`);
    expect(() => parseRecords(lines('Foundations: 3C AH 2S', columns))).toThrow('could be Yukon');
  });
});

test.each([
  ['hello', 'there are no cards in "hello" (write a line for each column or row, as in 7♦ 10♥ K♠'],
  [lines('Stuck!', COLUMNS).replace('9C', '9X'), 'line 4: "9X" is not a card'],
  [
    lines('Cells: 6S 4H KH', 'Up there: 3C', 'Foundations: AH 2S', MID_COLUMNS),
    'line 2: "Up" is not a card',
  ],
  [lines(ROWS).replace('9C', '9H'), '9H appears twice and 9C is missing'],
  [
    lines(LOST_UP, LOST_CELLS, LOST_ROWS).replace('9C 7C', '7C 9C'),
    /Column [23]: the rules could not have put/,
  ],
  [lines('Rules: vegas', sample('klondike-typed.txt')), '"vegas" is not a known rule set'],
  [
    lines(Array(17).fill('7H 8H').with(3, '2C 3C 4C')),
    'neither the columns nor the rows of any game',
  ],
  [
    lines(COLUMNS.toSpliced(7, 0, '1 2 3').with(0, `\t${COLUMNS[0]}`)),
    'neither the columns nor the rows',
  ],
  ['Here it is:\n{"deal": 1}', 'line 2: a JSON record can have no other text before it'],
  ['https://example.org/?deal=0', 'line 1: "0" is not a deal number'],
  [`?deal=1#moves=${'draw.'.repeat(5001)}`, 'more than 5,000 moves'],
  ['words\n'.repeat(2000), 'line 1001: more than 1,000 lines in a row hold no cards'],
])('bad text %# is refused in the terms of cards', (text, cause) => {
  expect(() => parseRecords(text)).toThrow(cause);
});

test.runIf(IS_LONG)(
  'blank lines around a board are passed over, and those in it count towards its limit',
  () => {
    const blanks = '\n'.repeat(32_000_001);
    expect(parseRecords(blanks + lines(COLUMNS) + blanks)).toEqual([DEAL]);
    expect(() => parseRecords(lines(COLUMNS).replace('\n', blanks))).toThrow(
      'longer than 32,000,000',
    );
  },
);

test.each(LANGUAGES)('the names of the piles in $name are headings', ({ id }) => {
  const { pileGroup } = JSON.parse(fixture(`../../src/text/${id}/taps.json`));
  const names = [...pileGroup.matchAll(/\{\S+ (\p{L}+)\}/gu)].map(([, name]) => headingOf(name));
  expect(names).toEqual([
    'stock',
    'waste',
    'reserve',
    expect.stringMatching(/column|tableau/),
    'cells',
    'foundations',
  ]);
});
