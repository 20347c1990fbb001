import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  CircleMinus,
  Eye,
  Footprints,
  Hourglass,
  type IconNode,
  Play,
  RotateCcw,
  Trophy,
} from 'lucide';
import type { ButtonHTMLAttributes, JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Listing } from '../../../rules/game.ts';
import type { Outcome } from '../../../session/attempt.ts';
import { takingsOf } from '../../../stats/bankroll.ts';
import type { Result } from '../../../stats/result.ts';
import * as common from '../../../text/compiled/common.ts';
import * as words from '../../../text/compiled/statistics.ts';
import { say } from '../../../text/say.ts';
import { dealNameOf, effortOf, outcomeName, type Visit } from '../../state/past-games.ts';
import { Icon } from '../../ui/button.tsx';
import { formatDate } from '../../ui/dates.ts';
import { Dollars } from '../../ui/tiles.tsx';

export const PAGE_SIZE = 20;

const OUTCOME_ICONS: Record<Outcome, IconNode> = {
  won: Trophy,
  lost: CircleMinus,
  shown: Eye,
  open: Hourglass,
};
const VISITS: Record<Visit, CaptionedProps> = {
  continue: { icon: Play, name: words.continueGame },
  review: { icon: Footprints, name: common.review },
  replay: { icon: RotateCcw, name: words.replay },
};

interface PastGamesProps {
  readonly listing: Listing;
  /** Oldest first. */
  readonly results: readonly Result[];
  readonly page: number;
  readonly onVisit: (result: Result, visit: Visit) => void;
}

/** One page of games, the latest first. */
export function PastGames({ results, page, ...rest }: PastGamesProps): JSX.Element {
  if (results.length === 0) {
    return (
      <p class="no-games">
        <Icon of={Footprints} />
        {words.noGames}
      </p>
    );
  }
  const skipped = page * PAGE_SIZE;
  const end = results.length - skipped;
  const rows = results.slice(Math.max(0, end - PAGE_SIZE), end).reverse();
  const range = { first: skipped + 1, last: skipped + rows.length, games: results.length };
  return (
    <div>
      <p class="aside" role="status">
        {say(rows.length < results.length ? words.someGames(range) : words.allGames(range))}
      </p>
      <ul class="past-games">
        {rows.map((result) => (
          <Row key={result.id} result={result} {...rest} />
        ))}
      </ul>
    </div>
  );
}

type RowProps = Pick<PastGamesProps, 'listing' | 'onVisit'> & { readonly result: Result };

function Row({ listing, result, onVisit }: RowProps): JSX.Element {
  const id = useId();
  const { outcome, mode, moves, at } = result;
  const isOpen = outcome === 'open';
  const visits: Visit[] = isOpen ? ['continue'] : moves > 0 ? ['review', 'replay'] : ['replay'];
  return (
    <li id={`past-${result.id}`} data-outcome={outcome}>
      <Icon of={OUTCOME_ICONS[outcome]} class="outcome-icon" />
      <p id={id}>
        <strong>
          {outcomeName(result)}
          {mode === 'casino' && !isOpen && (
            <>
              , <Dollars sum={takingsOf(result)} />
            </>
          )}
        </strong>{' '}
        <span>{isOpen ? say(words.begun({ date: formatDate(at) })) : formatDate(at)}</span>{' '}
        <span>{say(dealNameOf(listing, result))}</span> {!isOpen && <span>{effortOf(result)}</span>}
      </p>
      <div>
        {visits.map((visit) => (
          <Captioned
            key={visit}
            {...VISITS[visit]}
            aria-describedby={id}
            onClick={() => onVisit(result, visit)}
          />
        ))}
      </div>
    </li>
  );
}

interface PagerProps {
  /** Counted from 0, the newest games. */
  readonly page: number;
  readonly lastPage: number;
  readonly onTurn: (page: number) => void;
}

/** A button with nowhere to go is only marked as disabled, so that it keeps the focus. */
export function Pager({ page, lastPage, onTurn }: PagerProps): JSX.Element {
  const turns = [
    { name: words.newest, icon: ChevronFirst, to: 0 },
    { name: words.newer, icon: ChevronLeft, to: Math.max(0, page - 1) },
    { name: words.older, icon: ChevronRight, to: Math.min(lastPage, page + 1) },
    { name: words.oldest, icon: ChevronLast, to: lastPage },
  ];
  return (
    <div class="pager">
      {turns.map(({ to, ...caption }) => (
        <Captioned
          key={caption.name}
          {...caption}
          data-repeats
          aria-disabled={to === page}
          onClick={() => onTurn(to)}
        />
      ))}
    </div>
  );
}

type CaptionedProps = ButtonHTMLAttributes<HTMLButtonElement> & { icon: IconNode; name: string };

function Captioned({ icon, name, ...rest }: CaptionedProps): JSX.Element {
  return (
    <button type="button" class="captioned" {...rest}>
      <Icon of={icon} />
      {name}
    </button>
  );
}
