import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { readCatalogue } from '../../build/text/compile.ts';
import { parseCard } from '../../src/cards/card.ts';
import * as language from '../../src/text/compiled/language.ts';
import * as reasons from '../../src/text/compiled/reasons.ts';
import * as statistics from '../../src/text/compiled/statistics.ts';
import { listWords, partsOf, say, sayAloud, sentence, sentences } from '../../src/text/say.ts';

const FILES = readdirSync('src', { recursive: true }).map((path) => join('src', path));
const card = parseCard('TH');

test('a card is written, spoken or left whole for the page to draw', () => {
  const message = sentences(sentence(reasons.digs({ card })), false);
  expect(say(message)).toBe('Digs towards the 10♥.');
  expect(sayAloud(message)).toBe('Digs towards the 10 of hearts.');
  expect(partsOf(message)).toEqual(['Digs towards the ', card, '.']);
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
    for (const [, names, from] of code.matchAll(/import \{([^}]*)\} from '(.*compiled.*)'/g)) {
      const source = join(dirname(path), from, '../../en', basename(from).replace(/ts$/, 'json'));
      for (const name of names.split(',')) used.add(`${source} ${name.trim().split(' ')[0]}`);
    }
  }
  for (const [, key] of readFileSync('src/web/index.html', 'utf8').matchAll(/\{(\w+)\}/g)) {
    used.add(`${join('src/text/en/page.json')} ${key}`);
  }
  const catalogues = FILES.filter((path) => basename(dirname(path)) === 'en');
  const messages = catalogues.flatMap((path) =>
    [...readCatalogue(path).keys()].map((key) => `${path} ${key}`),
  );
  expect(messages.length).toBeGreaterThan(500);
  expect(messages.filter((message) => !used.has(message))).toEqual([]);
});
