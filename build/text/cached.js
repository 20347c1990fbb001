// npm run text: runs write.ts if what it reads has changed. Plain JavaScript, since tsx takes a second to start.

import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const STAMP = 'src/text/compiled/stamp';
const INPUT = /^package-lock\.json$|[\\/]en[\\/][\w-]+\.json$|^build[\\/]text[\\/]/;

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const hash = createHash('sha256');
for (const path of ['package-lock.json', ...filesIn('src'), ...filesIn('build')].sort())
  if (INPUT.test(path)) hash.update(path).update(readFileSync(path));
const stamp = hash.digest('hex');

if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== stamp) {
  const { tsImport } = await import('tsx/esm/api');
  await tsImport('./write.ts', import.meta.url);
  writeFileSync(STAMP, stamp);
}
