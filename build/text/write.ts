// Compiles every English catalogue, for the type checker, the tests and the library.

import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, normalize } from 'node:path';
import { globSync } from 'tinyglobby';
import { cataloguesIn, pathIn } from './catalogues.ts';
import { moduleOf } from './compile.ts';

const paths = cataloguesIn('en').map((catalogue) => pathIn('compiled', catalogue));
for (const path of paths) {
  const module = moduleOf('en', path);
  mkdirSync(dirname(path), { recursive: true });
  // Another command may be reading it.
  if (!existsSync(path) || readFileSync(path, 'utf8') !== module) writeFileSync(path, module);
}
for (const path of globSync('src/**/text/compiled/*.ts'))
  if (!paths.includes(normalize(path))) rmSync(path);
