import '../styles/tabs.css';
import type { JSX } from 'preact';
import type { Fixed } from '../../text/message.ts';

interface TabsProps<T extends string> {
  readonly label: string;

  /** Each tab's name, by its id. */
  readonly tabs: Readonly<Record<T, { readonly name: Fixed }>>;
  readonly chosen: T;
  /** The id of the element that shows the chosen tab. */
  readonly panel: string;
  readonly onChange: (id: T) => void;
}

/** One tab stop. The arrows go round the tabs, and each is shown as it is reached. */
export function Tabs<T extends string>(props: TabsProps<T>): JSX.Element {
  const { label, tabs, chosen, panel, onChange } = props;
  const ids = Object.keys(tabs) as T[];
  const steer = ({ key, currentTarget }: KeyboardEvent): void => {
    const at = ids.indexOf(chosen);
    const next = { ArrowLeft: at - 1, ArrowRight: (at + 1) % ids.length, Home: 0, End: -1 }[key];
    if (next === undefined) return;
    onChange(ids.at(next) as T);
    [...(currentTarget as HTMLElement).querySelectorAll('button')].at(next)?.focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label={label} onKeyDown={steer}>
      {ids.map((id) => (
        <button
          key={id}
          type="button"
          role="tab"
          aria-selected={id === chosen}
          aria-controls={panel}
          tabIndex={id === chosen ? 0 : -1}
          onClick={() => onChange(id)}
        >
          {tabs[id].name}
        </button>
      ))}
    </div>
  );
}
