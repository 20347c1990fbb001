import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, onTestFinished, vi } from 'vitest';

export const CLI = fileURLToPath(new URL('../../../dist/node/cli.js', import.meta.url));

let folder: string | undefined;

/** The folder that the command runs in. Each test has its own. */
export function inFolder(name = '') {
  if (!folder) {
    folder = mkdtempSync(join(tmpdir(), 'canfield-'));
    onTestFinished(() => {
      rmSync(folder, { recursive: true });
      folder = undefined;
    });
  }
  return join(folder, name);
}

export function writeFile(name, content) {
  writeFileSync(inFolder(name), content);
  return name;
}

const split = (args) => (Array.isArray(args) ? args : args.split(' '));

/** Starts the built command as a process. `ended` gives its status and all that it wrote. */
export function start(args, env = {}) {
  const child = spawn(process.execPath, [CLI, ...split(args)], {
    cwd: inFolder(),
    env: { ...process.env, NO_COLOR: undefined, FORCE_COLOR: undefined, ...env },
  });
  onTestFinished(() => child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  // The command may stop before it has read all its input.
  child.stdin.on('error', () => {});
  const ended = once(child, 'close').then(([status, signal]) => ({ status, signal, ...output }));
  return { child, output, ended };
}

/** For what only a process of its own can show: its exit status, its environment, its children. */
export function runApart(args, { input = '', env = {} } = {}) {
  const { child, ended } = start(args, env);
  child.stdin.end(input);
  return ended;
}

let runs = 0;
let queue = Promise.resolve();

/** Runs the built command in this process, which is far quicker. Runs take turns at its streams. */
export function run(args, { input = '' } = {}) {
  const ended = queue.then(() => runHere(args, input));
  queue = ended.catch(() => {});
  return ended;
}

async function runHere(args, input) {
  const output = { stdout: '', stderr: '' };
  // The command asks what its output is, and this is neither a file nor a terminal.
  const fd = openSync(devNull, 'w');
  const sink = (name) => {
    const write = (bytes, _, done) => {
      output[name] += bytes;
      done();
    };
    return Object.assign(new Writable({ write }), { fd });
  };
  const streams = {
    stdin: Readable.from([Buffer.from(input)], { objectMode: false }),
    stdout: sink('stdout'),
    stderr: sink('stderr'),
  };
  const spies = Object.entries(streams).map(([name, stream]) =>
    vi.spyOn(process, name, 'get').mockReturnValue(stream),
  );
  const [argv, cwd] = [process.argv, process.cwd()];
  process.argv = [process.execPath, CLI, ...split(args)];
  process.chdir(inFolder());
  vi.stubEnv('NO_COLOR', '1');
  try {
    // Node runs a module once for each address.
    await import(/* @vite-ignore */ `${pathToFileURL(CLI)}?run=${runs++}`);
    return { status: process.exitCode ?? 0, ...output };
  } finally {
    process.exitCode = undefined;
    process.chdir(cwd);
    process.argv = argv;
    for (const spy of spies) spy.mockRestore();
    closeSync(fd);
  }
}

/** The objects that a successful command writes with `--json`. */
export async function runJson(args, input = '') {
  const { status, stdout, stderr } = await run(`${args} --json`, { input });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return parseLines(stdout);
}

export async function expectRefusal(args, message, input = '') {
  expectRefused(await run(args, { input }), message);
}

export function expectRefused({ status, stdout, stderr }, message) {
  expect(stderr).toMatch(/^error: \P{Cc}+\n$/u);
  expect(stderr).toContain(message);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
}

export const toLines = (objects) => objects.map((object) => `${JSON.stringify(object)}\n`).join('');
export const parseLines = (text) =>
  text
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
export const numbers = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, i) => first + i);
export const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 20 });
