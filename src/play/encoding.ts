import { InputError } from '../cards/input-error.ts';

/** Enough of a file's start to tell its encoding. */
export const ENCODING_BYTES = 4;

/** Goes by the byte-order mark or, since JSON starts in ASCII, by where the zero bytes lie. */
export function encodingOf([first, second, third, fourth]: Uint8Array): string {
  if ((first === 0 && second === 0) || (third === 0 && fourth === 0)) {
    throw new InputError('it is not text in UTF-8 or UTF-16');
  }
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}
