import './help.css';
import type { JSX } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { HOUSE_TABLE } from '../../../games/house.ts';
import type { HelpSection } from '../../../handling/help.ts';
import * as common from '../../../text/compiled/common.ts';
import * as words from '../../../text/compiled/help.ts';
import { startGuide } from '../../state/guided-game.ts';
import type { Services } from '../../state/services.ts';
import { Dialog, ScrollingBody } from '../../ui/dialog.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { About, Advice, Controls, Rules } from './parts.tsx';

const PARTS = {
  rules: { name: words.rules, Shown: Rules },
  controls: { name: words.controls, Shown: Controls },
  advice: { name: words.advice, Shown: Advice },
  about: { name: words.about, Shown: About },
};
type Part = keyof typeof PARTS;

export function HelpDialog(services: Services): JSX.Element {
  const { inPlay, notices, open } = services;
  const { table, opening } = inPlay.session;
  const [part, setPart] = useState<Part>('rules');
  const panel = useId();
  const [sections, setSections] = useState<readonly HelpSection[]>();
  useEffect(() => {
    table.help(opening).then(setSections, () => {
      open();
      notices.fail();
    });
  }, [table, opening, services, open]);

  const close = (): void => open();
  const learn = (): void => {
    close();
    startGuide(services);
  };
  const { name, Shown } = PARTS[part];
  return (
    <Dialog title={words.howToPlay} class="help" onClose={close}>
      <Tabs
        label={words.partsOfTheHelp}
        tabs={PARTS}
        chosen={part}
        panel={panel}
        onChange={setPart}
      />
      <div id={panel} class="tab-panel" role="tabpanel" aria-label={name}>
        {/* Keyed, so that each part opens at its top. */}
        {sections && (
          <ScrollingBody key={part} name={words.help}>
            <Shown {...services} sections={sections} />
          </ScrollingBody>
        )}
      </div>
      <footer>
        <button type="button" class="button" onClick={learn}>
          {table === HOUSE_TABLE ? words.guidedGame : words.learnCanfield}
        </button>
        <button type="button" class="button primary" onClick={close}>
          {common.done}
        </button>
      </footer>
    </Dialog>
  );
}
