import type { JSX, RenderableProps } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Damaged } from '../../../../formats/backup/format.ts';
import { printable } from '../../../../input/error.ts';
import * as words from '../../../../text/compiled/data.ts';
import { say } from '../../../../text/say.ts';

const REASONS_SHOWN = 3;
const LONGEST_REASON = 200;

/** The first words of a step. They take the focus from the button that the step has replaced. */
export function Announced({ children, ...rest }: RenderableProps<{ class: string }>): JSX.Element {
  const paragraph = useRef<HTMLParagraphElement>(null);
  useEffect(() => paragraph.current?.focus(), []);
  return (
    <p ref={paragraph} class={`announced ${rest.class}`} tabIndex={-1}>
      {children}
    </p>
  );
}

/** Why some records are damaged. A reason may have come from a file. */
export function Reasons({ records }: { records: readonly Damaged[] }): JSX.Element {
  const others = records.length - REASONS_SHOWN;
  return (
    <ul class="reasons">
      {records.slice(0, REASONS_SHOWN).map((record) => (
        <li key={record}>{printable(String(record.reason).slice(0, LONGEST_REASON))}</li>
      ))}
      {others > 0 && <li>{say(words.andMore({ others }))}</li>}
    </ul>
  );
}
