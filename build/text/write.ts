// npm run text: compiles every English catalogue, for the type checker, the tests and the builds.

import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { moduleOf, readCatalogue } from './compile.ts';

const folders = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter(
  (path) => basename(path) === 'en' && basename(dirname(path)) === 'text',
);
for (const folder of folders.map((path) => join('src', path))) {
  const compiled = join(folder, '../compiled');
  rmSync(compiled, { recursive: true, force: true });
  mkdirSync(compiled);
  for (const name of readdirSync(folder)) {
    const path = join(compiled, name.replace(/json$/, 'ts'));
    writeFileSync(path, moduleOf(readCatalogue(join(folder, name)), path));
  }
}
