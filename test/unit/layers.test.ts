import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { inFolder, writeFile } from './cli/command.ts';

/** What the check says of a source tree that holds these files. */
function check(files) {
  for (const [file, code] of files) {
    mkdirSync(inFolder(`src/${dirname(file)}`), { recursive: true });
    writeFile(`src/${file}`, code);
  }
  const script = resolve('scripts/check-layers.js');
  return spawnSync(process.execPath, [script], { cwd: inFolder(), encoding: 'utf8' });
}

test('imports that point down pass', () => {
  expect(
    check([
      ['cli/a.ts', "import 'node:fs'; import '../index.ts';"],
      ['games/a.ts', "import('./yukon/rules.ts');"],
      ['games/storehouse/a.ts', "import '../canfield/rules.ts'; import '../../rules/game.ts';"],
      ['web/features/menu/a.tsx', "import './b.ts'; import '../../styles/c.css';"],
    ]),
  ).toMatchObject({ status: 0, stderr: '' });
});

test('each import that goes against the layers is named, however it is written', () => {
  const faulty = [
    ['rules/a.ts', "import {\n  a,\n} from '../search/a.ts';", 'point down'],
    ['rules/b.ts', "import type { A } from '../games/a.ts';", 'point down'],
    ['library/a.ts', "export * from '../index.ts';", 'point down'],
    ['web/table/a.tsx', "await import(\n  '../state/a.ts'\n);", 'point down'],
    ['web/app/a.js', "import '../../cli/a.ts';", 'point down'],
    ['cli/a.ts', "import '../web/ui/a.ts';", 'nothing uses the page'],
    ['cards/a.ts', "import '../web/styles/a.css';", 'nothing uses the page'],
    ['formats/a.ts', "import 'node:fs';", 'only the command'],
    ['web/ui/a.ts', "import '../../rules/a.ts';", 'no solitaire'],
    ['web/features/menu/a.ts', "import '../help/a.ts';", 'features share'],
    ['session/a.ts', "import '../games/canfield/rules.ts';", 'games/manifest.ts'],
    ['games/yukon/a.ts', "import '../manifest.ts';", 'its own folder'],
    ['games/yukon/engine/a.ts', "import '../../canfield/a.ts';", 'its own folder'],
    ['games/yukon/b.ts', "import '../klondike/a.ts';", 'its own folder'],
    ['utilities/a.ts', '', 'in no layer'],
  ];
  const { status, stderr } = check(faulty);
  expect(status).toBe(1);
  for (const [file, , reason] of faulty) expect(stderr).toMatch(RegExp(`src/${file}: .*${reason}`));
});
