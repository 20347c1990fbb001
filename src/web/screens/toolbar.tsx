import {
  CircleQuestionMark,
  type LucideIcon,
  Redo2,
  RotateCcw,
  Settings,
  SquarePlus,
  Undo2,
} from 'lucide-preact';
import type { JSX, TargetedMouseEvent } from 'preact';
import { canRedo, canUndo } from '../../play/session.ts';
import type { Store } from '../state/store.ts';

export type Screen = 'new-game' | 'help' | 'settings';

interface ToolbarProps {
  readonly store: Store;
  readonly open: (screen: Screen) => void;
}

export function Toolbar({ store, open }: ToolbarProps): JSX.Element {
  const { session } = store;
  return (
    <nav class="toolbar" aria-label="Game">
      <Tool icon={SquarePlus} name="New game" act={() => open('new-game')} />
      <Tool
        icon={RotateCcw}
        name="Restart"
        act={() => store.restart()}
        disabled={session.turns.length === 0}
      />
      <Tool icon={Undo2} name="Undo" act={() => store.undo()} disabled={!canUndo(session)} />
      <Tool icon={Redo2} name="Redo" act={() => store.redo()} disabled={!canRedo(session)} />
      <Tool icon={CircleQuestionMark} name="Help" act={() => open('help')} />
      <Tool icon={Settings} name="Settings" act={() => open('settings')} />
    </nav>
  );
}

interface ToolProps {
  readonly icon: LucideIcon;
  readonly name: string;
  readonly act: () => void;
  readonly disabled?: boolean;
}

function Tool({ icon: Icon, name, act, disabled }: ToolProps): JSX.Element {
  const onClick = (event: TargetedMouseEvent<HTMLButtonElement>): void => {
    // After a click by pointer, the keys should still play the game.
    if (event.detail > 0) event.currentTarget.blur();
    act();
  };
  return (
    <button type="button" class="tool" disabled={disabled} onClick={onClick}>
      <Icon aria-hidden="true" />
      <span>{name}</span>
    </button>
  );
}
