import { ChevronDown } from 'lucide';
import type { JSX } from 'preact';
import { Icon } from './button.tsx';
import './select.css';
import type { Chosen } from './segments.tsx';

interface Option {
  readonly id: string;
  readonly name: string;
  /** The name's language, if it is not the page's. */
  readonly lang?: string;
}

interface SelectProps extends Chosen<string> {
  readonly name: string;
  readonly options: readonly Option[];
}

export function Select({ name, options, chosen, onChange }: SelectProps): JSX.Element {
  return (
    <div class="select">
      <select aria-label={name} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {options.map((option) => (
          <option
            key={option.id}
            value={option.id}
            lang={option.lang}
            selected={option.id === chosen}
          >
            {option.name}
          </option>
        ))}
      </select>
      <Icon of={ChevronDown} />
    </div>
  );
}
