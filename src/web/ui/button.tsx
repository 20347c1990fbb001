import { X } from 'lucide';
import type { ButtonHTMLAttributes, JSX } from 'preact';
import { Icon } from './icon.tsx';

type Action = { readonly name: string; readonly act: () => unknown; readonly isPrimary?: boolean };
type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement> & { readonly primary?: boolean };

export function Button({ primary, ...rest }: ButtonProps): JSX.Element {
  return <button type="button" class={primary ? 'button primary' : 'button'} {...rest} />;
}

export function CloseButton({ name, onClick }: { name: string; onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="close" aria-label={name} onClick={onClick}>
      <Icon of={X} />
    </button>
  );
}

/** What a notice offers. */
export function Actions({ of: actions = [] }: { of?: readonly Action[] }): JSX.Element | null {
  if (actions.length === 0) return null;
  return (
    <div class="notice-actions">
      {actions.map(({ name, act, isPrimary }) => (
        <Button key={name} primary={isPrimary} onClick={act}>
          {name}
        </Button>
      ))}
    </div>
  );
}
