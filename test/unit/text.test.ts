import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { importIn } from '../../build/bundle.ts';
import { readCatalogue } from '../../build/text/catalogues.ts';
import { differences, faultsIn } from '../../build/text/faults.ts';
import { parseCard } from '../../src/cards/card.ts';
import * as language from '../../src/text/compiled/language.ts';
import * as reasons from '../../src/text/compiled/reasons.ts';
import * as statistics from '../../src/text/compiled/statistics.ts';
import { LANGUAGES } from '../../src/text/languages.ts';
import { partsOf } from '../../src/text/message.ts';
import { listWords, say, sayAloud, sentence, sentences } from '../../src/text/say.ts';

const FILES = readdirSync('src', { recursive: true }).map((path) => join('src', path));
const card = parseCard('TH');

test('a card is written, spoken or left whole for the page to draw', () => {
  const message = sentences(sentence(reasons.digs({ card })), false);
  expect(say(message)).toBe('Digs towards the 10♥.');
  expect(sayAloud(message)).toBe('Digs towards the 10 of hearts.');
  expect(partsOf(message)).toEqual(['Digs towards the ', expect.objectContaining(card), '.']);
});

test('a message can cross to a worker', () => {
  expect(say(structuredClone(reasons.digs({ card })))).toBe('Digs towards the 10♥');
});

test('a count takes its own case first, then its plural form', () => {
  const draws = [1, 2, 3].map((count) => say(reasons.drawToReach({ draws: count, card })));
  expect(draws.map((text) => text.replace(' to reach the 10♥', ''))).toEqual([
    'Draw once',
    'Draw twice',
    'Draw 3 times',
  ]);
  expect([0, 1, 1200].map((games) => say(statistics.allGames({ games })))).toEqual([
    '0 games',
    '1 game',
    '1,200 games',
  ]);
});

test('a parameter is text, whatever it holds', () => {
  expect(say(language.sentence({ words: '{card, card} # $& <b>' }))).toBe('{card, card} # $& <b>.');
});

test('lists are joined as the language joins them', () => {
  expect(['or', 'and', undefined].map((word) => listWords(['a', 'b', 'c'], word))).toEqual([
    'a, b or c',
    'a, b and c',
    'a, b, c',
  ]);
});

test('every message is used', () => {
  const used = new Set();
  for (const path of FILES.filter((file) => /\.tsx?$/.test(file))) {
    const code = readFileSync(path, 'utf8');
    for (const [, name, from] of code.matchAll(/import \* as (\w+) from '(.*compiled.*)'/g)) {
      const source = join(dirname(path), from, '../../en', basename(from).replace(/ts$/, 'json'));
      for (const [, key] of code.matchAll(new RegExp(`\\b${name}\\.(\\w+)`, 'g')))
        used.add(`${source} ${key}`);
    }
    for (const [, names, from] of code.matchAll(
      /(?:im|ex)port \{([^}]*)\} from '(.*compiled.*)'/g,
    )) {
      const source = join(dirname(path), from, '../../en', basename(from).replace(/ts$/, 'json'));
      for (const name of names.split(',')) used.add(`${source} ${name.trim().split(' ')[0]}`);
    }
  }
  // The page's own words, and the installed app's.
  const page = [
    'src/web/index.html',
    'build/site/installable-app.ts',
    'build/site/not-found.ts',
  ].map((path) => readFileSync(path, 'utf8'));
  for (const [, key] of page.join().matchAll(/\{ ?(\w+)[},]/g)) {
    used.add(`${join('src/text/en/page.json')} ${key}`);
  }
  const catalogues = FILES.filter((path) => basename(dirname(path)) === 'en');
  const messages = catalogues.flatMap((path) =>
    Object.keys(readCatalogue('en', path)).map((key) => `${path} ${key}`),
  );
  expect(messages.length).toBeGreaterThan(500);
  expect(messages.filter((message) => !used.has(message))).toEqual([]);
});

test.each(LANGUAGES)('$name has every message and no other, with the same parameters', ({ id }) => {
  expect(faultsIn(id)).toEqual([]);
  expect(readCatalogue(id, 'src/text/en/language.json').letters).toMatch(/^\p{Lu}{4}$/u);
});

test.each([
  [undefined, 'is missing'],
  ['Sieg', 'leaves out {card}'],
  ['{card, card} {rank}', 'has no {rank} to use'],
  ['{card, number}', 'cannot use {card} as number'],
])('a translation that differs is caught: %#', (translated, fault) => {
  expect(differences('{card, card}', translated)).toEqual([fault]);
});

test.each([
  ['de', 13, /den Herz-König /],
  ['de', 11, /den Herz-Buben /],
  ['fr', 1, /l’as de cœur /i],
  ['es', 12, /la \S+ de corazones /],
  ['it', 8, /l’(8|otto) di cuori /i],
  ['pt', 12, /a dama de copas /i],
])('in %s, a card of rank %i takes its own article', async (id, rank, spoken) => {
  const { sayAloud, messageOf } = await importIn(id, 'build/text/speaker.ts');
  const params = { card: { rank, suit: 'H' } };
  expect(sayAloud(messageOf('src/text/compiled/hints.ts', 'lookFor', params))).toMatch(spoken);
});
