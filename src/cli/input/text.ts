import { createReadStream } from 'node:fs';
import { InputError } from '../../cards/input-error.ts';

export const STANDARD_INPUT = '-';
/** Enough of a file's start to tell its encoding. */
export const ENCODING_BYTES = 4;

export function nameOf(source: string): string {
  return source === STANDARD_INPUT ? 'standard input' : source;
}

/** The text of a file or of standard input, in pieces as it arrives. */
export function readText(source: string): AsyncGenerator<string> {
  return decode(source === STANDARD_INPUT ? process.stdin : createReadStream(source));
}

export async function* decode(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let head = Buffer.alloc(0);
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    if (decoder) {
      yield decoder.decode(chunk, { stream: true });
      continue;
    }
    head = Buffer.concat([head, chunk]);
    if (head.length < ENCODING_BYTES) continue;
    decoder = new TextDecoder(encodingOf(head));
    yield decoder.decode(head, { stream: true });
  }
  yield decoder ? decoder.decode() : new TextDecoder(encodingOf(head)).decode(head);
}

/** Goes by the byte-order mark or, since JSON starts in ASCII, by where the zero bytes lie. */
export function encodingOf([first, second, third, fourth]: Uint8Array): string {
  if ((first === 0 && second === 0) || (third === 0 && fourth === 0)) {
    throw new InputError('it is not text in UTF-8 or UTF-16');
  }
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}
