import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

export interface Option<T> {
  readonly id: T;
  readonly name: string;
  readonly summary?: string;
}

export interface Chosen<T> {
  readonly chosen: T;
  readonly onChange: (id: T) => void;
}

export interface RadioProps<T> extends Chosen<T> {
  readonly legend: string;
  readonly options: readonly Option<T>[];
}

interface SegmentsProps<T> extends RadioProps<T> {
  readonly disabled?: boolean;
}

/** A row of radio buttons, with a line about the chosen one. */
export function Segments<T extends string>(props: SegmentsProps<T>): JSX.Element {
  const { legend, options, chosen, onChange, disabled } = props;
  const group = useId();
  return (
    <fieldset class="segments" disabled={disabled}>
      <legend>{legend}</legend>
      <div>
        {options.map(({ id, name, summary }) => (
          <label key={id} class={id === chosen ? 'checked' : undefined}>
            <input
              type="radio"
              name={group}
              checked={id === chosen}
              aria-describedby={summary && `${group}-${id}`}
              onChange={() => onChange(id)}
            />
            {name}
          </label>
        ))}
      </div>
      {/* All lie in one cell, so that choosing does not change the dialog's height. */}
      {options
        .filter(({ summary }) => summary)
        .map(({ id, summary }) => (
          <p key={id} id={`${group}-${id}`} class={id === chosen ? undefined : 'unchosen'}>
            {summary}
          </p>
        ))}
    </fieldset>
  );
}
