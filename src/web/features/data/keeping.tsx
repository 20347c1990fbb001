import { ShieldAlert, ShieldCheck } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as words from '../../../text/compiled/keeping.ts';
import { say, sentences } from '../../../text/say.ts';
import { forgetsInAWeek } from '../../storage/safari.ts';

/** Whether the browser may clear the games to make room. */
export function Keeping({ isPersistent }: { isPersistent: boolean }): JSX.Element {
  const [answer, setAnswer] = useState<boolean>();
  const ask = async (): Promise<void> => setAnswer(await navigator.storage.persist());
  const isKept = answer ?? isPersistent;
  if (!isKept && forgetsInAWeek()) return <WeekOnly />;
  const Icon = isKept ? ShieldCheck : ShieldAlert;
  return (
    <div class="keeping">
      <Icon aria-hidden="true" class={isKept ? 'kept' : undefined} />
      <p role="status">
        {answer === false ? words.refused : words.onlyHere}{' '}
        {isKept ? words.willKeep : words.mayClear}
      </p>
      {!isKept && navigator.storage?.persist !== undefined && (
        <button type="button" class="button" onClick={ask}>
          {words.askTheBrowserToKeepThem}
        </button>
      )}
    </div>
  );
}

/** Asking is of no use here: in a tab, Safari always says no. */
function WeekOnly(): JSX.Element {
  const hasTouch = navigator.maxTouchPoints > 0;
  return (
    <div class="keeping">
      <ShieldAlert aria-hidden="true" />
      <p>{say(sentences(words.deletesInAWeek, words.howToKeep({ hasTouch })))}</p>
    </div>
  );
}
