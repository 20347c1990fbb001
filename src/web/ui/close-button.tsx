import { X } from 'lucide-preact';
import type { JSX } from 'preact';

export function CloseButton({ name, onClick }: { name: string; onClick: () => void }): JSX.Element {
  return (
    <button type="button" class="close" aria-label={name} onClick={onClick}>
      <X aria-hidden="true" />
    </button>
  );
}
