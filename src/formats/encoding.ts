import { fault } from '../input/error.ts';
import * as words from '../text/compiled/json.ts';

/** In every browser and in Node, though not among the language's own types. */
declare const TextDecoder: new (
  encoding: string,
) => {
  decode(bytes?: Uint8Array, options?: { stream: boolean }): string;
};

/** Enough of a file's start to tell its encoding. */
export const ENCODING_BYTES = 4;

/**
 * Goes by the byte-order mark or, since JSON starts in ASCII, by where the zero bytes lie. UTF-16
 * without a mark is a promised form, which libraries either misread or guess at from statistics.
 */
export function encodingOf([first, second, third, fourth]: Iterable<number>): string {
  if ((first === 0 && second === 0) || (third === 0 && fourth === 0)) throw fault(words.notText);
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}

/** A file's text, in pieces as its bytes arrive. */
export async function* decode(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let head = new Uint8Array();
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    if (!decoder) head = Uint8Array.from([...head, ...chunk]);
    if (head.length < ENCODING_BYTES) continue;
    const bytes = decoder ? chunk : head;
    decoder ??= new TextDecoder(encodingOf(head));
    yield decoder.decode(bytes, { stream: true });
  }
  yield decoder ? decoder.decode() : new TextDecoder(encodingOf(head)).decode(head);
}
