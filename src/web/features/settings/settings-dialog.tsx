import '../../styles/settings.css';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import * as common from '../../../text/compiled/common.ts';
import * as words from '../../../text/compiled/settings.ts';
import type { Services } from '../../state/services.ts';
import { Dialog, ScrollingBody } from '../../ui/dialog.tsx';
import { Tabs } from '../../ui/tabs.tsx';
import { ComfortSettings } from './comfort-settings.tsx';
import { LookSettings } from './look-settings.tsx';
import { PlaySettings } from './play-settings.tsx';

const PAGES = {
  play: { name: words.play, Shown: PlaySettings },
  look: { name: words.look, Shown: LookSettings },
  comfort: { name: words.comfort, Shown: ComfortSettings },
};
type Page = keyof typeof PAGES;

export function SettingsDialog(services: Services): JSX.Element {
  const [page, setPage] = useState<Page>('play');
  const panel = useId();
  const close = (): void => services.open();
  const { name, Shown } = PAGES[page];
  return (
    <Dialog title={words.settings} class="settings" onClose={close}>
      <Tabs
        label={words.kindsOfSetting}
        tabs={PAGES}
        chosen={page}
        panel={panel}
        onChange={setPage}
      />
      <div id={panel} class="tab-panel" role="tabpanel" aria-label={name} data-page={page}>
        <ScrollingBody key={page} name={words.choices}>
          <Shown {...services} />
        </ScrollingBody>
      </div>
      <footer>
        <button type="button" class="button primary" onClick={close}>
          {common.done}
        </button>
      </footer>
    </Dialog>
  );
}
