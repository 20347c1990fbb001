import { getSystemErrorMap } from 'node:util';
import { InputError } from '../input/error.ts';

export const ILLEGAL_MOVE = 1;
export const BAD_USAGE = 2;

const PLAINER_CAUSES: Readonly<Record<string, string>> = {
  EISDIR: 'it is a folder, not a file',
  ENOENT: 'there is no such file or folder',
};

/** Names the file in an error of its content or of the system. Other errors are left as they are. */
export function fileError(name: string, error: unknown): unknown {
  if (error instanceof InputError) return new InputError(`${name}: ${error.message}`);
  const { code = '', errno = 0 } = error as NodeJS.ErrnoException;
  const cause = PLAINER_CAUSES[code] ?? getSystemErrorMap().get(errno)?.[1];
  return cause === undefined ? error : new InputError(`${name}: ${cause}`);
}
