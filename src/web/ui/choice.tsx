import type { JSX, TargetedEvent } from 'preact';
import { useId } from 'preact/hooks';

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
