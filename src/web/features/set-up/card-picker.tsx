import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Card, DECK, makeCard, RANKS, type Rank, type Suit } from '../../../cards/card.ts';
import { letters, suit as suitName } from '../../../text/compiled/language.ts';
import * as words from '../../../text/compiled/set-up.ts';
import { cardName, say } from '../../../text/say.ts';
import { MiniFace, SuitSymbol } from '../../table/card-text.tsx';
import { focusByArrow, useKeys } from '../../table/keys.ts';
import { typeKey } from './typing.ts';

interface CardPickerProps {
  /** The cards that have no place yet. With two decks, a face may be here twice. */
  readonly unused: readonly Card[];
  /** Hears of a face, used or not. */
  readonly onPick: (card: Card) => void;
  /** Whether a card may be typed, as in 7H. */
  readonly takesLetters: boolean;
}

/** Black and red take turns, so that rows are not confused. */
const ROWS: readonly Suit[] = ['S', 'H', 'C', 'D'];
const FACES = ROWS.flatMap((suit) => DECK.filter((card) => card.suit === suit));
const DOUBLE_TAP = { ms: 500, px: 12 };

/** The pack, with each card always in the same place. It is one tab stop. A phone shows a suit at a time. */
export function CardPicker({ unused, onPick, takesLetters }: CardPickerProps): JSX.Element {
  const root = useRef<HTMLFieldSetElement>(null);
  const [stop, setStop] = useState(0);
  const [page, setPage] = useState(0);
  const lastTap = useRef<{ face: Card; event: MouseEvent; scrolled?: number } | null>(null);
  const typed = useRef<Rank>(undefined);
  const copiesOf = (face: Card): number =>
    unused.filter((card) => makeCard(card) === face.id).length;
  useLayoutEffect(() => root.current?.querySelector('button')?.focus(), []);
  useKeys((key, { ctrlKey, metaKey }) => {
    const next = takesLetters && !ctrlKey && !metaKey && typeKey(key, typed.current, letters);
    if (!next) return false;
    typed.current = next.rank;
    if (next.card) onPick(next.card);
    return true;
  });

  // Neighbouring keys are pressed in quick succession, so the page's wider guard is off here.
  const tap = (face: Card, event: MouseEvent): void => {
    const { face: before, event: first, scrolled } = lastTap.current ?? {};
    const isEcho =
      first &&
      scrolled === root.current?.scrollTop &&
      event.detail > 0 &&
      event.timeStamp - first.timeStamp < DOUBLE_TAP.ms &&
      (before === face || Math.hypot(event.x - first.x, event.y - first.y) < DOUBLE_TAP.px);
    if (isEcho) return;
    lastTap.current = { face, event, scrolled: root.current?.scrollTop };
    onPick(face);
  };

  const pageOf = ({ scrollHeight }: HTMLElement): number => scrollHeight / ROWS.length;
  const turnTo = (at: number): void => root.current?.scrollTo(0, at * pageOf(root.current));

  return (
    <>
      <div class="suit-keys" data-repeats>
        {ROWS.map((suit, at) => (
          <button
            key={suit}
            type="button"
            class={`mini-card ink-${suit}`}
            tabIndex={-1}
            aria-label={say(suitName({ suit }))}
            aria-pressed={at === page}
            onClick={() => turnTo(at)}
          >
            <SuitSymbol suit={suit} />
          </button>
        ))}
      </div>
      <fieldset
        ref={root}
        class="card-picker"
        aria-label={words.cardsLeft}
        data-repeats
        onScroll={({ currentTarget: pack }) => setPage(Math.round(pack.scrollTop / pageOf(pack)))}
        onKeyDown={(event) => focusByArrow(event, RANKS.length)}
      >
        {FACES.map((face, at) => (
          <button
            key={face.id}
            type="button"
            class={`mini-card ink-${face.suit}`}
            data-pick={face.id}
            data-copies={copiesOf(face)}
            aria-label={
              copiesOf(face) > 0 ? cardName(face) : say(words.used({ name: cardName(face) }))
            }
            tabIndex={at === stop ? 0 : -1}
            onFocus={() => setStop(at)}
            onClick={(event) => tap(face, event)}
          >
            <MiniFace card={face} />
          </button>
        ))}
      </fieldset>
    </>
  );
}
