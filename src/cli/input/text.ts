import { createReadStream } from 'node:fs';
import { decode } from '../../formats/encoding.ts';

export const STANDARD_INPUT = '-';

export function nameOf(source: string): string {
  return source === STANDARD_INPUT ? 'standard input' : source;
}

/** The text of a file or of standard input, in pieces as it arrives. */
export async function* readText(source: string): AsyncGenerator<string> {
  yield* decode(source === STANDARD_INPUT ? process.stdin : createReadStream(source));
}
