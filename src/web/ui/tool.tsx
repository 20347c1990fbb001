import type { IconNode } from 'lucide';
import type { JSX, TargetedMouseEvent } from 'preact';
import { Icon } from './icon.tsx';

interface ToolProps {
  readonly icon: IconNode;
  readonly name: string;
  readonly act: () => unknown;
  readonly disabled?: boolean;
  /** Quick presses all count. */
  readonly repeats?: boolean;
}

/** A toolbar's button. When disabled it can still hold the focus, which the last Undo would lose. */
export function Tool({ icon, name, act, disabled, repeats }: ToolProps): JSX.Element {
  const onClick = (event: TargetedMouseEvent<HTMLButtonElement>): void => {
    // After a click by pointer, the keys should still play the game.
    if (event.detail > 0) event.currentTarget.blur();
    if (!disabled) act();
  };
  return (
    <button
      type="button"
      class="tool"
      aria-disabled={disabled || undefined}
      data-repeats={repeats}
      onClick={onClick}
    >
      <Icon of={icon} />
      <span>{name}</span>
    </button>
  );
}
