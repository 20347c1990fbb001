import type { JSX } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import type { HelpSection } from '../../games/table-game.ts';
import { HOUSE_TABLE } from '../../games/tables.ts';
import { startGuide } from '../guide/start.ts';
import { Dialog, ScrollingBody } from '../screens/dialog.tsx';
import type { Services } from '../screens/services.ts';
import { Tabs } from '../screens/tabs.tsx';
import { NOT_LOADED } from '../state/not-loaded.ts';
import { About, Advice, Controls, Rules } from './parts.tsx';
import './help.css';

const PARTS = { Rules, Controls, Advice, About };
type Part = keyof typeof PARTS;

export function HelpDialog(services: Services): JSX.Element {
  const { store, open } = services;
  const { table, opening } = store.session;
  const [part, setPart] = useState<Part>('Rules');
  const panel = useId();
  const [sections, setSections] = useState<readonly HelpSection[]>();
  useEffect(() => {
    table.help(opening).then(setSections, () => {
      open();
      store.message.value = NOT_LOADED;
    });
  }, [table, opening, store, open]);

  const close = (): void => open();
  const learn = (): void => {
    close();
    startGuide(services);
  };
  const Shown = PARTS[part];
  return (
    <Dialog title="How to play" class="help" onClose={close}>
      <Tabs
        label="Parts of the help"
        names={Object.keys(PARTS) as Part[]}
        chosen={part}
        panel={panel}
        onChange={setPart}
      />
      <div id={panel} class="tab-panel" role="tabpanel" aria-label={part}>
        {/* Keyed, so that each part opens at its top. */}
        {sections && (
          <ScrollingBody key={part} name="Help">
            <Shown store={store} sections={sections} />
          </ScrollingBody>
        )}
      </div>
      <footer>
        <button type="button" class="button" onClick={learn}>
          {table === HOUSE_TABLE ? 'Guided game' : 'Learn Canfield'}
        </button>
        <button type="button" class="button primary" onClick={close}>
          Done
        </button>
      </footer>
    </Dialog>
  );
}
