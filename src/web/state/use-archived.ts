import { useLayoutEffect, useState } from 'preact/hooks';
import type { Services } from './services.ts';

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
export function giveUp({ notices, open }: Services, error: unknown): void {
  open();
  notices.fail(error);
}
