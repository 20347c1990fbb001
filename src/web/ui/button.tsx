import { X } from 'lucide';
import type { ButtonHTMLAttributes, JSX } from 'preact';
import { Icon } from './icon.tsx';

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
