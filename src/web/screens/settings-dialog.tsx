import type { JSX } from 'preact';
import type { Store } from '../state/store.ts';
import { Choice } from './choice.tsx';
import { Dialog } from './dialog.tsx';

export function SettingsDialog({ store, close }: { store: Store; close: () => void }): JSX.Element {
  const settings = store.settings.value;
  return (
    <Dialog title="Settings" onClose={close}>
      <div class="dialog-body">
        <fieldset>
          <legend>When I tap or click a card</legend>
          <Choice
            group="tap"
            name="Send it to its best place"
            detail="Press and hold a card to choose another place."
            checked={settings.tap === 'best'}
            onChange={() => store.changeSettings({ tap: 'best' })}
          />
          <Choice
            group="tap"
            name="Let me tap where it goes"
            detail="Tap the card, then its target."
            checked={settings.tap === 'choose'}
            onChange={() => store.changeSettings({ tap: 'choose' })}
          />
        </fieldset>
        <fieldset>
          <legend>After each move</legend>
          <Choice
            name="Fill gaps automatically"
            detail="The reserve’s top card drops into an empty column. For Classic rules; the others always do this."
            checked={settings.fillGaps}
            onChange={(fillGaps) => store.changeSettings({ fillGaps })}
          />
          <Choice
            name="Send cards up automatically"
            detail="Column and reserve cards go up once ordinary building no longer needs them. Not perfectly safe: a rare win needs one to hold another card."
            checked={settings.sendUp}
            onChange={(sendUp) => store.changeSettings({ sendUp })}
          />
        </fieldset>
      </div>
      <footer>
        <button type="button" class="button primary" onClick={close}>
          Done
        </button>
      </footer>
    </Dialog>
  );
}
