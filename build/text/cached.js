// npm run text: runs write.ts if what it reads has changed. Plain JavaScript, since tsx takes a second to start.

import { hash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';

const STAMP = 'src/text/compiled/stamp';
const INPUTS = ['package-lock.json', 'src/**/text/en/*.json', 'build/text/*'];

const inputs = globSync(INPUTS).sort();
const stamp = hash('sha256', inputs.map((path) => path + readFileSync(path)).join());

if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== stamp) {
  const { tsImport } = await import('tsx/esm/api');
  await tsImport('./write.ts', import.meta.url);
  writeFileSync(STAMP, stamp);
}
