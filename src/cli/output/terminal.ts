import { fstatSync, writeFileSync } from 'node:fs';
import pico from 'picocolors';
import { printable } from '../../input/error.ts';
import { fileError } from '../errors.ts';

const { FORCE_COLOR, NO_COLOR, TERM } = process.env;

export const colours = pico.createColors(
  !NO_COLOR &&
    (FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY === true && TERM !== 'dumb'),
);

/** Writes to standard output, and waits for a slow reader so that output never piles up. */
export async function print(text: string): Promise<void> {
  if (fstatSync(process.stdout.fd).isFile()) return printToFile(text);
  // A failed write never settles: the stream's error handler ends the process.
  return new Promise((resolve) => process.stdout.write(text, (error) => error ?? resolve()));
}

/** Node's own stream does not notice when a disk that is filling takes only part of a write. */
function printToFile(text: string): void {
  try {
    writeFileSync(process.stdout.fd, text);
  } catch (error) {
    throw fileError('standard output', error);
  }
}

/** Writes one line to standard error. It may quote a file's name, which is not to be trusted. */
export function printNotice(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}
