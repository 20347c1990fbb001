import { CircleQuestionMark, Eye, Footprints, type LucideIcon, Settings } from 'lucide-preact';
import type { JSX } from 'preact';
import { canUndo, isWon } from '../../play/session.ts';
import { Dialog } from './dialog.tsx';
import type { Services } from './services.ts';

export function MenuDialog({ store, playback, open }: Services): JSX.Element {
  const closeThen = (act: () => unknown) => (): void => {
    open();
    act();
  };
  return (
    <Dialog title="Menu" onClose={() => open()}>
      <div class="dialog-body menu">
        <Item
          icon={CircleQuestionMark}
          name="How to play"
          detail="The rules of this deal, and the keys"
          act={() => open('help')}
        />
        <Item
          icon={Eye}
          name="Show me"
          detail="Watch a win from here. Your game stays as it is"
          act={closeThen(() => playback.showSolution())}
          disabled={isWon(store.session)}
        />
        <Item
          icon={Footprints}
          name="Review"
          detail="Step through your moves, and see if one lost the game"
          act={closeThen(() => playback.showReview())}
          disabled={!canUndo(store.session)}
        />
        <Item
          icon={Settings}
          name="Settings"
          detail="Tapping, automatic moves and hints"
          act={() => open('settings')}
        />
      </div>
    </Dialog>
  );
}

interface ItemProps {
  readonly icon: LucideIcon;
  readonly name: string;
  readonly detail: string;
  readonly act: () => void;
  readonly disabled?: boolean;
}

function Item({ icon: Icon, name, detail, act, disabled }: ItemProps): JSX.Element {
  return (
    <button
      type="button"
      class="choice"
      aria-label={name}
      aria-description={detail}
      disabled={disabled}
      onClick={act}
    >
      <Icon aria-hidden="true" />
      <span>
        <strong>{name}</strong>
        <small>{detail}</small>
      </span>
    </button>
  );
}
