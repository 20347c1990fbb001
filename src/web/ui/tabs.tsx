import '../styles/tabs.css';
import type { ComponentType, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { ScrollingBody } from './dialog.tsx';

interface TabsProps<P> {
  readonly label: string;
  /** The first is shown at first. */
  readonly tabs: readonly {
    readonly id: string;
    readonly name: string;
    readonly Page: ComponentType<P>;
  }[];
  readonly bodyName: string;
  /** What each page is given. Without them the panel stays empty. */
  readonly pageProps: P | undefined;
}

/** One tab stop. The arrows go round the tabs, and each page is shown as it is reached. */
export function Tabs<P extends object>({
  label,
  tabs,
  bodyName,
  pageProps,
}: TabsProps<P>): JSX.Element {
  const [at, choose] = useState(0);
  const panel = useId();
  const { id, name, Page } = tabs.at(at) as (typeof tabs)[number];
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
        {pageProps && (
          <ScrollingBody key={id} name={bodyName}>
            <Page {...pageProps} />
          </ScrollingBody>
        )}
      </div>
    </>
  );
}
