import { fault } from '../input/error.ts';
import * as words from '../text/compiled/json.ts';

/** In every browser and in Node, though not among the language's own types. */
declare const TextDecoder: new (
  encoding: string,
) => { decode(bytes?: Uint8Array, options?: { stream: boolean }): string };

const MARKS: Readonly<Record<string, string>> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

/** UTF-8, unless a byte-order mark says otherwise. */
export function encodingOf(start: Uint8Array): string {
  return MARKS[start.subarray(0, 2).join()] ?? 'utf-8';
}

/** A file's text, in pieces as its bytes arrive. */
export async function* decode(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    const isFirst = !decoder;
    decoder ??= new TextDecoder(encodingOf(chunk));
    const text = decoder.decode(chunk, { stream: true });
    // Any other encoding would only baffle, quoted as the text at fault.
    if (isFirst && /^.?\0/s.test(text)) throw fault(words.notText);
    yield text;
  }
  if (decoder) yield decoder.decode();
}
