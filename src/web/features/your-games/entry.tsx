import type { JSX, RefObject } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { movesIn, type SavedGame } from '../../../formats/saved-game.ts';
import { MANIFEST } from '../../../games/manifest.ts';
import type { Listing } from '../../../rules/game.ts';
import { PAY_PER_CARD } from '../../../rules/wager.ts';
import { type Attempt, isPractice } from '../../../session/attempt.ts';
import { positionOf } from '../../../session/session.ts';
import * as casinoWords from '../../../text/compiled/casino.ts';
import * as frameWords from '../../../text/compiled/frame.ts';
import * as gamesWords from '../../../text/compiled/more-games.ts';
import { continueGame } from '../../../text/compiled/statistics.ts';
import * as words from '../../../text/compiled/your-games.ts';
import type { Words } from '../../../text/message.ts';
import { say } from '../../../text/say.ts';
import { dealNameOf } from '../../state/past-games.ts';
import type { Services } from '../../state/services.ts';
import { isDraft, readUnfinished, type Unfinished } from '../../state/your-games.ts';
import { Miniature } from '../../table/miniature.tsx';
import { piecesOf } from '../../table/pieces.ts';
import { Button } from '../../ui/button.tsx';
import { formatDate } from '../../ui/dates.ts';

interface EntryProps {
  readonly services: Services;
  readonly entry: Unfinished;
  readonly onResume: () => void;
  readonly onEnd: () => void;
}

/** What an entry says, and what ending it is called and costs. */
interface Wording {
  readonly name: string;
  readonly deal: Words;
  readonly progress: Words;
  readonly end: Words;
  readonly cost: Words;
}

/** One unfinished game or draft. It says what ending it costs before it is ended. */
export function Entry({ services, entry, onResume, onEnd }: EntryProps): JSX.Element {
  const id = useId();
  const row = useRef<HTMLLIElement>(null);
  const [isAsking, setAsking] = useState<boolean>();
  const attempt = useAttemptInView(services, entry, row);
  const pieces = useMemo(() => {
    if (isDraft(entry)) return piecesOf(entry.table, entry.position);
    return attempt ? piecesOf(attempt.session.table, positionOf(attempt.session)) : [];
  }, [entry, attempt]);
  useLayoutEffect(() => {
    if (isAsking === undefined) return;
    row.current?.querySelector<HTMLElement>('.ending button')?.focus();
    row.current?.scrollIntoView({ block: 'nearest' });
  }, [isAsking]);

  const isOnTable = entry.id === services.inPlay.current.value.id;
  const practises = !isDraft(entry) && isPractice(attempt ?? { isRepeat: false, ...entry });
  const { name, deal, progress, end, cost } = isDraft(entry)
    ? {
        name: entry.table.game.name,
        deal: words.beingSetUp,
        progress: words.entered(entry),
        end: words.discard,
        cost: words.costOfDiscarding,
      }
    : wordingOf(entry, practises);
  const mark = isOnTable ? gamesWords.onTheTable : practises && frameWords.practice;
  return (
    <li ref={row} class={isAsking ? 'asking' : undefined}>
      <button
        id={id}
        type="button"
        class="resume"
        data-moves={isDraft(entry) ? 0 : movesIn(entry)}
        aria-current={isOnTable}
        onClick={onResume}
      >
        <Miniature pieces={pieces} />
        <span>
          <strong>{name}</strong> {mark && <em>{mark}</em>} <small>{say(deal)}</small>{' '}
          <small>
            {say(progress)}
            {entry.savedAt > 0 && ` · ${formatDate(entry.savedAt)}`}
          </small>
        </span>{' '}
        {!isAsking && <b>{continueGame}</b>}
      </button>
      {isAsking ? (
        <div key="asking" class="ending">
          <p id={`${id}-cost`}>{say(cost)}</p>
          <Button aria-describedby={`${id} ${id}-cost`} onClick={() => setAsking(false)}>
            {words.keep}
          </Button>
          <Button primary aria-describedby={`${id} ${id}-cost`} onClick={onEnd}>
            {say(end)}
          </Button>
        </div>
      ) : (
        <div key="offering" class="ending">
          <button type="button" aria-describedby={id} onClick={() => setAsking(true)}>
            {say(end)}
          </button>
        </div>
      )}
    </li>
  );
}

function wordingOf(saved: SavedGame, practises: boolean): Wording {
  const listing = MANIFEST.find(({ id }) => id === saved.game) ?? (MANIFEST[0] as Listing);
  const isCasino = saved.mode === 'casino';
  const cost = practises ? words.costOfPractice : words.costOfGivingUp;
  return {
    name: listing.name,
    deal: dealNameOf(listing, saved),
    progress: words.moves({ moves: movesIn(saved) }),
    end: isCasino ? casinoWords.cashOut({ pay: saved.cards * PAY_PER_CARD }) : words.giveUp,
    cost: isCasino ? words.costOfCashingOut : cost,
  };
}

/** A game is replayed for its picture only once its row is in view, since there may be hundreds. */
function useAttemptInView(
  { archive, notices }: Services,
  entry: Unfinished,
  row: RefObject<HTMLElement | null>,
): Attempt | undefined {
  const [attempt, setAttempt] = useState<Attempt>();
  useLayoutEffect(() => {
    if (isDraft(entry)) return;
    const observer = new IntersectionObserver((changes) => {
      if (!changes.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      readUnfinished(archive, entry.id).then(setAttempt, (error) => notices.fail(error));
    });
    observer.observe(row.current as HTMLElement);
    return () => observer.disconnect();
  }, [entry.id, entry.savedAt]);
  return attempt;
}
