import type { IconNode } from 'lucide';
import { h, type JSX } from 'preact';

/** One of Lucide's drawings. Its own component for Preact would cost the first load a kilobyte. */
export function Icon({ of, class: kind }: { of: IconNode; class?: string }): JSX.Element {
  return (
    <svg class={`icon ${kind ?? ''}`} viewBox="0 0 24 24" aria-hidden="true">
      {of.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}
