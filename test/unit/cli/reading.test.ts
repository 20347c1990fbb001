import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode } from '../../../src/formats/encoding.ts';
import { MAX_MOVES, MAX_NESTING, MAX_RECORD_LENGTH } from '../../../src/formats/limits.ts';
import { RecordReader } from '../../../src/formats/reader.ts';
import { dealLayout, InputError, parseRecord, parseRecords } from '../../../src/index.ts';
import { forAll } from '../helpers.ts';
import { IS_LONG } from '../long.ts';

const layout = dealLayout(1);
const VALUES = [{ deal: 1, moves: ['J♥-f'], note: 'a "}]" and a \\' }, layout, { deal: 3 }];
const RECORDS = VALUES.map((value) => parseRecord(value));
const LINES = VALUES.map((value) => JSON.stringify(value)).join('\n');
const PRETTY = JSON.stringify(VALUES, null, 2);

test.each([
  ['one a line', LINES],
  ['a list', JSON.stringify(VALUES)],
  ['a pretty list', PRETTY],
  ['pretty records in a row', VALUES.map((value) => JSON.stringify(value, null, '\t')).join('\n')],
  ['two lists in a row', JSON.stringify(VALUES.slice(0, 2)) + JSON.stringify(VALUES.slice(2))],
  ['CRLF and blank lines', `\r\n${LINES.replaceAll('\n', '\r\n  \r\n')}\r\n`],
  ['a byte-order mark from each joined file', `\uFEFF${LINES.replaceAll('\n', '\n\uFEFF')}`],
  ['old Mac line ends', LINES.replaceAll('\n', '\r')],
  ["the Ctrl-Z that Windows' copy adds", `${LINES}\u001a`],
  ['capitals throughout', LINES.toUpperCase()],
  ['small letters throughout', LINES.toLowerCase()],
  ['numbers in quotes', LINES.replace(/"deal":(\d)/g, '"deal":" #$1"')],
  ['a long dash, and unseen marks', LINES.replace('J♥-f', '\u200eJ♥\uFE0F – f\u200b')],
  ['full-width letters', LINES.replace('"JD"', '"ＪＤ"').replace('"deal":3', '"deal":"３"')],
  ['an unknown field twice', LINES.replace('"deal":3', '"deal":3,"x":{"deal":1,"deal":2},"x":2')],
])('reads %s', (_, text) => {
  expect(parseRecords(text)).toEqual(RECORDS);
});

const utf16 = (text) => Buffer.from(text, 'utf16le');
test.each([
  ['UTF-8', Buffer.from(PRETTY)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${PRETTY}`)],
  ['UTF-16LE with a mark', utf16(`\uFEFF${PRETTY}`)],
  ['UTF-16BE with a mark', utf16(`\uFEFF${PRETTY}`).swap16()],
])('reads %s, even a byte at a time', async (_, bytes) => {
  const reader = new RecordReader({});
  const records = [];
  const pieces = [
    bytes.subarray(0, 2),
    ...Array.from(bytes.subarray(2), (byte) => Buffer.of(byte)),
  ];
  for await (const text of decode(pieces)) records.push(...reader.push(text));
  records.push(...reader.push('', true));
  expect(records.map(({ fields }) => parseRecord(fields))).toEqual(RECORDS);
});

test.each([
  ['UTF-16LE without a mark', utf16(PRETTY)],
  ['UTF-16BE without a mark', utf16(PRETTY).swap16()],
  ['UTF-32', Buffer.from('fffe00007b000000', 'hex')],
])('refuses %s, and says what to do', (_, bytes) =>
  expect(decode([bytes]).next()).rejects.toThrow('save it as UTF-8'),
);

const tens = (cards) => cards.map((card) => card.replace('T', '10'));
const SOLVITAIRE = {
  'tableau piles': [['9H'], ['JH'], ['KH'], ['AH']],
  foundations: ['JD'],
  reserve: tens(layout.reserve),
  stock: tens(layout.stock),
};

test.each([
  ['as it reads them', {}],
  [
    'as it writes them',
    { foundations: ['', '', '', ['JD']], reserve: [layout.reserve], waste: '' },
  ],
  ['with numbers for ranks', { 'tableau piles': [['9h'], ['11h'], ['13h'], ['1h']], waste: [] }],
])("reads Solvitaire's deals %s", (_, change) => {
  const text = JSON.stringify({ ...SOLVITAIRE, ...change });
  expect(parseRecords(text, { rules: 'traditional' })).toEqual([
    { layout, game: 'canfield', rules: 'traditional', moves: [] },
  ]);
});

const solvitaire = (change) => JSON.stringify({ ...SOLVITAIRE, ...change });
test.each([
  [' \n', 'there is no record in it'],
  ['[]', 'there is no record in it'],
  [
    `{"deal":1}\r\n\r\n${JSON.stringify({ ...layout, base: '7H' })}`,
    'line 3: 7H appears twice and JD is missing',
  ],
  ['[{"deal":1},\n{"deal":2},{"deal":0}]', 'line 2, record 3: 0 is not a deal number'],
  ['{"deal":1}\nhello\nthere', 'line 2: expected a JSON record such as {"deal": 1}, not "hello"'],
  ['[{"deal":1} {"deal":2}]', 'line 1: expected a comma or a closing ]'],
  ['[{"deal":1},]', 'line 1: expected another record after the comma'],
  ['[{"deal":1}', 'line 1: the list of records has no closing ]'],
  ['\n{"deal":1\n', 'line 2: not valid JSON: a closing } is missing at column 10'],
  ['{"deal":"1}\n{"deal":2}', 'line 1: not valid JSON: a closing quote is missing at column 12'],
  ['{"note":"♥♥","deal" 1}', 'a colon is missing at column 21'],
  [
    '{"deal":1,"note":"♥"}\n{"deal":2} {"deal":}',
    'line 2, record 3: not valid JSON: a value is missing at column 20',
  ],
  ['{"deal":1,"moves":["draw"', 'a closing ] is missing at column 26'],
  ['{"deal":1 // mine\n}', 'a comment is not allowed at column 11'],
  ['{"deal":1\u00a0}', 'an unseen character (U+00A0) at column 10'],
  ['{"deal":1', 'a closing } is missing at column 10'],
  ['{tableau:1}', '"tableau" cannot be read at column 2'],
  ['{"note":"C:\\docs"}', '"\\docs" cannot be read at column 12'],
  ['  {deal:1}', 'line 1: not valid JSON: "deal" cannot be read at column 4'],
  ['\n{\n"deal":1\n "moves":[]}', 'a comma or a closing bracket is missing at line 4, column 2'],
  ['{"deal":1\n{"deal":2}', 'line 1: not valid JSON: a comma or a closing bracket is missing'],
  ['{"deal":1,}', 'there is a comma before the bracket at column 11'],
  ["{'deal':1}", 'text needs straight double quotes at column 2'],
  ['{“deal”:1}', 'text needs straight double quotes at column 2'],
  ['{\n\u00a0"deal":1}', 'there is an unseen character (U+00A0) at line 2, column 1'],
  ['{"deal":1,"moves":["draw"],"moves":[]}', 'line 1: "moves" is given twice'],
  ['{"deal":1,"Deal":2}', 'line 1: "deal" is given twice'],
  [JSON.stringify({ layout }).replace('"base"', '"stock":[],"base"'), '"stock" is given twice'],
  [solvitaire({ waste: ['8H'] }), '8H appears twice'],
  [solvitaire({ foundations: ['JD', 'QD'] }), 'QD appears twice'],
  [solvitaire({ foundations: undefined }), 'needs "base"'],
  [solvitaire({ 'tableau piles': [['9H']] }), 'Canfield has 4 columns, not 1'],
  [solvitaire({ stock: ['14H'] }), 'card 1 of "stock": "14H" is not a card'],
  [solvitaire({ foundations: ['7H'] }), '7H appears twice and JD is missing'],
])('bad text %# names its cause and place', (text, message) => {
  expect(() => parseRecords(text)).toThrow(InputError);
  expect(() => parseRecords(text)).toThrow(message);
});

test('input is read up to the limit of its depth and refused past it', () => {
  const nested = (depth) => `{"deal":1,"x":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;
  expect(parseRecords(nested(MAX_NESTING))).toHaveLength(1);
  expect(() => parseRecords(nested(MAX_NESTING + 1))).toThrow('nested more than 64 deep');
});

test.runIf(IS_LONG)('input is read up to each limit of its length and refused past it', () => {
  const moves = (count) => JSON.stringify({ deal: 1, moves: Array(count).fill('draw') });
  expect(parseRecords(moves(MAX_MOVES))[0].moves).toHaveLength(MAX_MOVES);
  expect(() => parseRecords(moves(MAX_MOVES + 1))).toThrow('more than 1,000,000 moves');

  const reader = new RecordReader({});
  expect([...reader.push('{"deal":1'.padEnd(MAX_RECORD_LENGTH))]).toEqual([]);
  expect(() => [...reader.push(' ')]).toThrow('longer than 32,000,000 characters');
});

test('a field that we do not know may hold any JSON', () => {
  forAll(fc.array(fc.jsonValue({ maxDepth: 5 }), { minLength: 1 }), (notes) => {
    const text = JSON.stringify(notes.map((note, index) => ({ note, deal: index + 1 })));
    expect(parseRecords(text).map(({ deal }) => deal)).toEqual(notes.map((_, index) => index + 1));
  });
});

test('damaged text is read as JSON.parse reads it, or refused in one clean line', () => {
  const clean = JSON.stringify([...VALUES, SOLVITAIRE], null, 1);
  const scraps = fc.constantFrom(...'{}[]",:\\\n 0\u001b\u009b\u202e', '', 'null', '[[]]');
  const edit = fc.tuple(fc.noBias(fc.nat(clean.length - 3)), fc.nat(2), scraps);
  const seen = new Set();
  forAll(
    edit,
    ([at, length, scrap]) => {
      const text = clean.slice(0, at + 1) + scrap + clean.slice(at + 1 + length);
      let records = [];
      try {
        records = parseRecords(text);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).toMatch(/^line \d+[^\p{Cc}\p{Cf}]+$/u);
        seen.add('refused');
        return;
      }
      expect(records).toEqual(parseRecords(JSON.stringify(JSON.parse(text))));
      seen.add('read');
    },
    2000,
  );
  expect(seen.size).toBe(2);
});
