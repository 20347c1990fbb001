import { signal } from '@preact/signals';
import type { JSX } from 'preact';

const latest = signal({ text: '', count: 0 });

/** The guide's words. Its panel cannot speak them: a live region must be there before its words. */
export const instruction = signal('');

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
