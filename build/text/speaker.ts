// Every message, and the means to say it. `importIn` gives it in any language, for proofreading.

import type { Message } from '../../src/text/message.ts';

export { say, sayAloud } from '../../src/text/say.ts';

type Catalogue = Record<string, (params: object) => Message>;

const CATALOGUES = import.meta.glob<Catalogue>('/src/**/compiled/*.ts', { eager: true });

/** A message with parameters, from the module at `path`. */
export function messageOf(path: string, key: string, params: object): Message {
  return CATALOGUES[`/${path.replaceAll('\\', '/')}`]?.[key]?.(params) as Message;
}
