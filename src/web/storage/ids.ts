// Short names: a random one for a game or a tab, and a fixed one for a text.

/** Not randomUUID, which a page served over plain HTTP does not have. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** A short number for a text. The pages of results are filed by it, so it must never change. */
export function digestOf(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++)
    hash = (hash * 31 + text.charCodeAt(index)) >>> 0;
  return hash;
}
