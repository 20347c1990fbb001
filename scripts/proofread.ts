// npm run proofread -- de: lists a translation's faults, and then each message that names a card, with several cards.

import { importIn } from '../build/bundle.ts';
import {
  cataloguesIn,
  type Placeholder,
  pathIn,
  placeholdersIn,
  readCatalogue,
} from '../build/text/catalogues.ts';
import { faultsIn } from '../build/text/faults.ts';

const [language = 'en'] = process.argv.slice(2);
/** Between them they have every gender and every awkward first sound. */
const RANKS = [1, 8, 11, 12];

const faults = faultsIn(language);
console.log(faults.length > 0 ? faults.join('\n') : 'Every message is there, with its parameters.');
if (faults.length > 0) process.exit(1);

const { say, sayAloud, messageOf } = await importIn<typeof import('../build/text/speaker.ts')>(
  language,
  'build/text/speaker.ts',
);
for (const path of cataloguesIn(language)) {
  for (const [key, source] of Object.entries(readCatalogue(language, path))) {
    const placeholders = placeholdersIn(source);
    if (!placeholders.some(({ format }) => format === 'card' || format === 'rank')) continue;
    console.log(`\n${path}: ${key}`);
    for (const rank of RANKS) {
      const samples = placeholders.map(({ name }) => [name, sampleFor(name, placeholders, rank)]);
      const message = messageOf(pathIn('compiled', path), key, Object.fromEntries(samples));
      console.log(`  ${(rank === 11 ? sayAloud : say)(message).replaceAll('\n', ' ')}`);
    }
  }
}

function sampleFor(name: string, all: readonly Placeholder[], rank: number): unknown {
  const formats = all.filter((each) => each.name === name).map(({ format }) => format);
  if (formats.includes('card')) return { rank, suit: 'H' };
  if (formats.includes('rank')) return rank;
  if (formats.includes('list')) return ['…', '…'];
  if (formats.includes('suit')) return 'H';
  return formats.includes('plural') || formats.includes('number') ? 2 : '…';
}
