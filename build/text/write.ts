// Compiles every English catalogue, for the type checker, the tests and the library.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cataloguesIn, pathIn } from './catalogues.ts';
import { moduleOf } from './compile.ts';

const paths = cataloguesIn('en').map((catalogue) => pathIn('compiled', catalogue));
for (const path of paths) {
  const module = moduleOf('en', path);
  mkdirSync(dirname(path), { recursive: true });
  // Another command may be reading it.
  if (!existsSync(path) || readFileSync(path, 'utf8') !== module) writeFileSync(path, module);
}
for (const folder of new Set(paths.map((path) => dirname(path)))) {
  for (const path of readdirSync(folder).map((name) => join(folder, name)))
    if (!paths.includes(path)) rmSync(path);
}
