import type { IconNode } from 'lucide';
import { RotateCcw, Undo2, X } from 'lucide';
import type { ButtonHTMLAttributes, JSX } from 'preact';
import { h } from 'preact';
import { useRef } from 'preact/hooks';
import * as common from '../../text/compiled/common.ts';

type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement> & { readonly primary?: boolean };

export function Button({ primary, ...rest }: ButtonProps): JSX.Element {
  return <button type="button" class={primary ? 'button primary' : 'button'} {...rest} />;
}

export function Done(props: ButtonProps): JSX.Element {
  return (
    <Button primary {...props}>
      {common.done}
    </Button>
  );
}

export function CloseButton({ name, onClick }: { name: string; onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="close" aria-label={name} onClick={onClick}>
      <Icon of={X} />
    </button>
  );
}

/** One of Lucide's drawings. */
export function Icon({ of, class: kind }: { of: IconNode; class?: string }): JSX.Element {
  return (
    <svg class={`icon ${kind ?? ''}`} viewBox="0 0 24 24" aria-hidden="true">
      {of.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}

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
  return (
    <button
      type="button"
      class="tool"
      aria-disabled={disabled || undefined}
      data-repeats={repeats}
      onClick={() => disabled || act()}
    >
      <Icon of={icon} />
      <span>{name}</span>
    </button>
  );
}

type NamedTool = Pick<ToolProps, 'act' | 'disabled'>;

export function UndoTool(props: NamedTool): JSX.Element {
  return <Tool icon={Undo2} name={common.undo} repeats {...props} />;
}

export function RestartTool(props: NamedTool): JSX.Element {
  return <Tool icon={RotateCcw} name={common.restartTool} {...props} />;
}

/** A hidden input, and the function that has it ask for a file. */
export function useFilePicker(read: (file: File) => Promise<void>): [JSX.Element, () => void] {
  const picker = useRef<HTMLInputElement>(null);
  const take = async (input: HTMLInputElement): Promise<void> => {
    if (input.files?.[0]) await read(input.files[0]);
    // So that the same file, once it is put right, can be chosen again.
    input.value = '';
  };
  const input = <input ref={picker} type="file" hidden onChange={(at) => take(at.currentTarget)} />;
  return [input, () => picker.current?.click()];
}
