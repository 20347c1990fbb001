import { ChevronDown } from 'lucide';
import type { JSX } from 'preact';
import { Icon } from './button.tsx';
import './select.css';
import type { Chosen, Option } from './segments.tsx';

interface SelectProps extends Chosen<string> {
  readonly name: string;
  /** `lang` is the name's language, if that is not the page's. */
  readonly options: readonly (Option<string> & { readonly lang?: string })[];
}

export function Select({ name: label, options, chosen, onChange }: SelectProps): JSX.Element {
  return (
    <div class="select">
      <select aria-label={label} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {options.map(({ id, name, lang }) => (
          <option key={id} value={id} lang={lang} selected={id === chosen}>
            {name}
          </option>
        ))}
      </select>
      <Icon of={ChevronDown} />
    </div>
  );
}
