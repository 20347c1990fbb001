import {
  Hand,
  Lightbulb,
  type LucideIcon,
  Menu,
  Pause,
  Play,
  Redo2,
  RotateCcw,
  SquarePlus,
  StepBack,
  StepForward,
  Undo2,
  X,
} from 'lucide-preact';
import type { JSX, TargetedMouseEvent } from 'preact';
import { canRedo, canUndo, isWon } from '../../play/session.ts';
import type { Playback, Showing } from '../coach/playback.ts';
import type { Services } from './services.ts';

export function Toolbar({ store, hints, open }: Services): JSX.Element {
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
      <Tool icon={Lightbulb} name="Hint" act={() => hints.ask()} disabled={isWon(session)} />
      <Tool icon={Menu} name="Menu" act={() => open('menu')} />
    </nav>
  );
}

/** Takes the toolbar's place while a solution or a review is on show. */
export function PlaybackBar({
  playback,
  showing,
}: {
  playback: Playback;
  showing: Showing;
}): JSX.Element {
  const { session, first, isPlaying } = showing;
  return (
    <nav class="toolbar" aria-label="Playback">
      <Tool icon={X} name="Close" act={() => playback.close()} />
      <Tool
        icon={StepBack}
        name="Back"
        act={() => playback.step(-1)}
        disabled={session.played === first}
      />
      <Tool
        icon={isPlaying ? Pause : Play}
        name={isPlaying ? 'Pause' : 'Play'}
        act={() => playback.toggle()}
      />
      <Tool
        icon={StepForward}
        name="Step"
        act={() => playback.step(1)}
        disabled={!canRedo(session)}
      />
      <Tool
        icon={Hand}
        name="Play from here"
        act={() => playback.takeOver()}
        disabled={isWon(session)}
      />
    </nav>
  );
}

interface ToolProps {
  readonly icon: LucideIcon;
  readonly name: string;
  readonly act: () => unknown;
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
