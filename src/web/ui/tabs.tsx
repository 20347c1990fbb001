import '../styles/tabs.css';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { ScrollingBody } from './dialog.tsx';

interface Tab {
  readonly id: string;
  readonly name: string;
  readonly page: ComponentChildren;
}

interface TabsProps {
  readonly label: string;
  readonly tabs: readonly Tab[];
  /** The id of the one to show at first, if not the first. */
  readonly first?: string;
  readonly bodyName: string;
  /** Meanwhile the panel stays empty. */
  readonly isLoading?: boolean;
}

/** One tab stop. The arrows go round the tabs, and each page is shown as it is reached. */
export function Tabs({ label, tabs, first, bodyName, isLoading }: TabsProps): JSX.Element {
  const [at, choose] = useState(
    Math.max(
      0,
      tabs.findIndex(({ id }) => id === first),
    ),
  );
  const panel = useId();
  const { id, name, page } = tabs[at] as Tab;
  const steer = ({ key, currentTarget }: KeyboardEvent): void => {
    const last = tabs.length - 1;
    const next = {
      ArrowLeft: at === 0 ? last : at - 1,
      ArrowRight: (at + 1) % tabs.length,
      Home: 0,
      End: last,
    }[key];
    if (next === undefined) return;
    choose(next);
    (currentTarget as HTMLElement).querySelectorAll('button')[next]?.focus();
  };
  return (
    <>
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={steer}>
        {tabs.map((tab, index) => (
          <button
            key={tab.id}
            type="button"
            role="tab"
            aria-selected={index === at}
            aria-controls={panel}
            tabIndex={index === at ? 0 : -1}
            onClick={() => choose(index)}
          >
            {tab.name}
          </button>
        ))}
      </div>
      <div id={panel} class="tab-panel" role="tabpanel" aria-label={name} data-page={id}>
        {/* Keyed, so that each page opens at its top. */}
        {!isLoading && (
          <ScrollingBody key={id} name={bodyName}>
            {page}
          </ScrollingBody>
        )}
      </div>
    </>
  );
}
