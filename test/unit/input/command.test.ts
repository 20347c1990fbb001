// Odd and faulty files, given to the built command.
import { expect, test } from 'vitest';
import { dealLayout } from '../../../src/index.ts';
import { eventually, expectRefusal, run, runJson, start, writeFile } from '../cli/command.ts';
import { AWKWARD } from './damage.ts';

const layout = dealLayout(1);

test('a file as Windows saves it gives the result of a clean one', async () => {
  const clean = '{"deal":1234,"rules":"any-suit"}\n{"deal":1,"moves":["JH-f","TH-t2"]}\n';
  const typed =
    '\uFEFF{"Deal": "#1,234", "Rules": "Any-Suit"}\r\n\r\n{"deal": "1", "moves": ["j♥-F", "10h–T2"]}';
  writeFile('typed.json', Buffer.from(typed, 'utf16le'));
  const expected = await runJson('deal -', clean);
  expect(await runJson('deal typed.json')).toEqual(expected);
  expect(await runJson('deal #1,234 --rules any-suit')).toEqual(expected.slice(0, 1));
});

test('a fault is named with its file and line', async () => {
  const stock = layout.stock.map((card) => card.replace('7D', '7H'));
  writeFile('twice.json', `\r\n\r\n${JSON.stringify({ ...layout, stock })}`);
  await expectRefusal('solve twice.json', 'twice.json: line 3: 7H appears twice and 7D is missing');
});

test("neither a file's text nor its name can steer the terminal", async () => {
  const name = writeFile('\u202e\u001b[2J.json', JSON.stringify({ deal: AWKWARD.join('') }));
  const { stderr, status } = await run(['deal', name]);
  expect(status).toBe(2);
  expect(stderr).toMatch(/^error: [^\p{Cc}\p{Cf}]+ is not a deal number[ -~]+\n$/u);
});

test('input past a limit is refused without waiting for the rest', async () => {
  const { child, ended } = start('replay -');
  child.stdin.write(`{"deal":1,"x":${'['.repeat(64)}`);
  expect(await ended).toMatchObject({
    status: 2,
    stderr: 'error: standard input: line 1: the record is nested more than 64 deep\n',
  });
});

test('a command that is still reading ends quietly when its reader leaves', async () => {
  const { child, output, ended } = start('replay - --json');
  child.stdin.write('{"deal":1}\n');
  await eventually(() => output.stdout).toMatch(/^{"deal":1,/);
  child.stdout.destroy();
  child.stdin.write('{"deal":2}\n');
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
});
