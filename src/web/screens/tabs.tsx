import type { JSX } from 'preact';
import '../styles/tabs.css';

interface TabsProps<T> {
  readonly label: string;
  readonly names: readonly T[];
  readonly chosen: T;
  /** The id of the element that shows the chosen tab. */
  readonly panel: string;
  readonly onChange: (name: T) => void;
}

/** One tab stop. The arrows go round the tabs, and each is shown as it is reached. */
export function Tabs<T extends string>(props: TabsProps<T>): JSX.Element {
  const { label, names, chosen, panel, onChange } = props;
  const steer = ({ key, currentTarget }: KeyboardEvent): void => {
    const at = names.indexOf(chosen);
    const next = { ArrowLeft: at - 1, ArrowRight: (at + 1) % names.length, Home: 0, End: -1 }[key];
    if (next === undefined) return;
    onChange(names.at(next) as T);
    [...(currentTarget as HTMLElement).querySelectorAll('button')].at(next)?.focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label={label} onKeyDown={steer}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === chosen}
          aria-controls={panel}
          tabIndex={name === chosen ? 0 : -1}
          onClick={() => onChange(name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
