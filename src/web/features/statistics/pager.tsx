import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import * as words from '../../../text/compiled/statistics.ts';

interface PagerProps {
  /** Counted from 0, the newest games. */
  readonly page: number;
  readonly lastPage: number;
  readonly onTurn: (page: number) => void;
}

/** A button with nowhere to go is only marked as disabled, so that it keeps the focus. */
export function Pager({ page, lastPage, onTurn }: PagerProps): JSX.Element {
  const turns = [
    { name: words.newest, Icon: ChevronFirst, to: 0 },
    { name: words.newer, Icon: ChevronLeft, to: Math.max(0, page - 1) },
    { name: words.older, Icon: ChevronRight, to: Math.min(lastPage, page + 1) },
    { name: words.oldest, Icon: ChevronLast, to: lastPage },
  ];
  return (
    <div class="pager">
      {turns.map(({ name, Icon, to }) => (
        <button
          key={name}
          type="button"
          class="captioned"
          data-repeats
          aria-disabled={to === page}
          onClick={() => onTurn(to)}
        >
          <Icon aria-hidden="true" />
          {name}
        </button>
      ))}
    </div>
  );
}
