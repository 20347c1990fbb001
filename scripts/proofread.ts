// npm run proofread -- de: lists a translation's faults, and then each message that names a card, with several cards.

import { fileURLToPath } from 'node:url';
import { cataloguesIn, faultsIn, nameOf, placeholdersIn } from '../build/text/catalogues.ts';
import { readCatalogue } from '../build/text/compile.ts';
import { importIn, wordsIn } from '../build/text/plugin.ts';
import type { Placeholder } from '../src/text/message.ts';

const [language = 'en'] = process.argv.slice(2);
/** Between them they have every gender and every awkward first sound. */
const RANKS = [1, 8, 11, 12];

const faults = faultsIn(language);
console.log(faults.length > 0 ? faults.join('\n') : 'Every message is there, with its parameters.');
if (faults.length > 0) process.exit(1);

const { say, sayAloud } = await importIn<typeof import('../src/text/say.ts')>(
  fileURLToPath(new URL('../src/text/say.ts', import.meta.url)),
  [wordsIn(language)],
);
for (const path of cataloguesIn(language).filter((each) => !each.endsWith('language.json'))) {
  for (const [key, pattern] of readCatalogue(path)) {
    const placeholders = placeholdersIn(pattern);
    if (!placeholders.some(([, format]) => format === 'card' || format === 'rank')) continue;
    console.log(`\n${nameOf(path)}: ${key}`);
    for (const rank of RANKS) {
      const samples = placeholders.map((each) => [each[0], sampleFor(each, placeholders, rank)]);
      const message = { pattern, params: Object.fromEntries(samples) };
      console.log(`  ${(rank === 11 ? sayAloud : say)(message).replaceAll('\n', ' ')}`);
    }
  }
}

function sampleFor([name]: Placeholder, all: readonly Placeholder[], rank: number): unknown {
  const formats = all.filter(([other]) => other === name).map(([, format]) => format);
  if (formats.includes('card')) return { rank, suit: 'H' };
  if (formats.includes('rank')) return rank;
  if (formats.includes('list')) return ['…', '…'];
  return formats.includes('suit')
    ? 'H'
    : formats.includes('plural') || formats.includes('number')
      ? 2
      : '…';
}
