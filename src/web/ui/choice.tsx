import type { IconNode } from 'lucide';
import type { JSX, TargetedEvent } from 'preact';
import { useId } from 'preact/hooks';
import { Icon } from './button.tsx';
import type { RadioProps } from './segments.tsx';

interface ChoiceProps {
  readonly name: string;
  readonly detail: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
  /** Makes it one radio button of this group. Without a group it is a switch. */
  readonly group?: string;
}

/** A row to choose or switch on, with a line that explains it. */
export function Choice({ name, detail, checked, onChange, group }: ChoiceProps): JSX.Element {
  const id = useId();
  const shared = {
    checked,
    'aria-labelledby': `${id}-name`,
    'aria-describedby': `${id}-detail`,
    onChange: (event: TargetedEvent<HTMLInputElement>) => onChange(event.currentTarget.checked),
  };
  return (
    <label class={checked ? 'choice checked' : 'choice'}>
      <input {...shared} type={group ? 'radio' : 'checkbox'} name={group} />
      <span>
        <strong id={`${id}-name`}>{name}</strong>
        <small id={`${id}-detail`}>{detail}</small>
      </span>
    </label>
  );
}

/** Such rows, of which one is chosen. */
export function Choices<T extends string>(props: RadioProps<T>): JSX.Element {
  const group = useId();
  return (
    <fieldset>
      <legend>{props.legend}</legend>
      {props.options.map(({ id, name, summary = '' }) => (
        <Choice
          key={id}
          group={group}
          name={name}
          detail={summary}
          checked={id === props.chosen}
          onChange={() => props.onChange(id)}
        />
      ))}
    </fieldset>
  );
}

export interface RowButtonProps {
  readonly icon: IconNode;
  readonly name: string;
  readonly detail: string;
  readonly act: () => unknown;
  readonly disabled?: boolean;
  /** What it opens, for tests that cannot go by its words. */
  readonly screen?: string;
}

/** A row to press, with a line that explains it. */
export function RowButton({ icon, name, detail, act, ...rest }: RowButtonProps): JSX.Element {
  const labels = { 'aria-label': name, 'aria-description': detail, 'data-screen': rest.screen };
  return (
    <button type="button" class="choice" {...labels} disabled={rest.disabled} onClick={act}>
      <Icon of={icon} />
      <span>
        <strong>{name}</strong>
        <small>{detail}</small>
      </span>
    </button>
  );
}
