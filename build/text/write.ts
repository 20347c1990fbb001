// npm run text: compiles every English catalogue, for the type checker, the tests and the library.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { cataloguesIn } from './catalogues.ts';
import { moduleOf, readCatalogue } from './compile.ts';

const written = cataloguesIn('en').map((catalogue) => {
  const path = join(catalogue, '../../compiled', basename(catalogue).replace(/json$/, 'ts'));
  const module = moduleOf(readCatalogue(catalogue), path);
  mkdirSync(dirname(path), { recursive: true });
  // Another command may be reading it.
  if (!existsSync(path) || readFileSync(path, 'utf8') !== module) writeFileSync(path, module);
  return path;
});
for (const folder of new Set(written.map((path) => dirname(path)))) {
  for (const path of readdirSync(folder).map((name) => join(folder, name)))
    if (!written.includes(path)) rmSync(path);
}
