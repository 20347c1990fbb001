import { useEffect } from 'preact/hooks';
import type { Words } from '../../text/message.ts';
import { sayAloud, sentences } from '../../text/say.ts';
import { instruction } from './announcer.tsx';

/** Speaks a panel's words. It arrives with its first ones, which a live region of its own would not speak. */
export function useInstruction(...all: readonly (Words | undefined)[]): void {
  const spoken = sayAloud(sentences(...all));
  useEffect(() => {
    instruction.value = spoken;
    return () => {
      instruction.value = '';
    };
  }, [spoken]);
}
