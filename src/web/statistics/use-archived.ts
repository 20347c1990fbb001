import { useLayoutEffect, useState } from 'preact/hooks';
import { InputError } from '../../cards/input-error.ts';
import type { Services } from '../screens/services.ts';
import { NOT_LOADED } from '../state/not-loaded.ts';

/**
 * Reads from the archive, and again whenever the results or the subject change. Gives the latest
 * answer, which is undefined until there is one.
 */
export function useArchived<T>(
  services: Services,
  read: () => Promise<T>,
  subject?: string,
): T | undefined {
  const [answer, setAnswer] = useState<T>();
  useLayoutEffect(() => {
    let isWanted = true;
    read().then(
      (latest) => isWanted && setAnswer(latest),
      (error) => isWanted && giveUp(services, error),
    );
    return () => {
      isWanted = false;
    };
  }, [services.archive.version.value, subject]);
  return answer;
}

/** Closes the screen, and says on the table what went wrong. */
export function giveUp({ store, open }: Services, error: unknown): void {
  open();
  store.message.value = error instanceof InputError ? { text: error.message } : NOT_LOADED;
}
