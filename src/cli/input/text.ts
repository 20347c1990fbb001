import { createReadStream } from 'node:fs';
import { ENCODING_BYTES, encodingOf } from '../../play/encoding.ts';

export const STANDARD_INPUT = '-';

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
