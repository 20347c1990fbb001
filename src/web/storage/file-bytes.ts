/** Few enough to check between two frames. The page has its turn while the next are read. */
const BYTES_AT_ONCE = 65_536;

/** A file's bytes, a piece at a time. Safari's streams cannot be iterated. */
export async function* bytesOf(
  file: Blob,
  onProgress?: (share: number) => void,
): AsyncGenerator<Uint8Array> {
  for (let from = 0; from < file.size; from += BYTES_AT_ONCE) {
    onProgress?.(from / file.size);
    yield new Uint8Array(await file.slice(from, from + BYTES_AT_ONCE).arrayBuffer());
  }
}
