import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Words } from '../../text/message.ts';
import { sayAloud, sentences } from '../../text/say.ts';

const latest = signal({ text: '', count: 0 });

/** The guide's words. Its panel cannot speak them: a live region must be there before its words. */
const instruction = signal('');

/** Has a screen reader say something. */
export function announce(text: string): void {
  latest.value = { text, count: latest.peek().count + 1 };
}

export function Announcer(): JSX.Element {
  const { text, count } = latest.value;
  return (
    <>
      <div class="spoken" aria-live="polite" data-announcer>
        {/* A new element each time, so that the same words twice are said twice. */}
        <p key={count}>{text}</p>
      </div>
      <div class="spoken" aria-live="polite" data-instruction>
        <p key={instruction.value} class="spoken" data-words={instruction.value} />
      </div>
    </>
  );
}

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
