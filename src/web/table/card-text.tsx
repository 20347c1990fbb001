import type { JSX, RenderableProps } from 'preact';
import type { Card } from '../../cards/card.ts';
import type { Message, Words } from '../../text/message.ts';
import { cardSymbol, rankIndex, say, sayAloud, sentences } from '../../text/say.ts';
import { SUIT_OUTLINES } from './face.ts';

/** Stands for a card in a text. No catalogue has it, and input that is quoted loses it. */
const MARK = '\u200b';

interface CardTextProps {
  /** Stands above. */
  readonly heading?: Message | undefined;
  readonly text: Words;
  /** Follows in small print. */
  readonly footnote?: Message | undefined;
}

/**
 * A message with each of its cards drawn tiny, since phones turn suit symbols into emoji.
 * A screen reader gets it in one piece: in a live region, Orca skips pictures and repeats parts.
 */
export function CardText({ heading, text, footnote }: CardTextProps): JSX.Element {
  const spoken = sayAloud(sentences(heading, text, footnote));
  return (
    <>
      <span key={spoken} class="spoken" data-words={spoken} />
      {heading && <strong aria-hidden="true">{withChips(heading)} </strong>}
      <span aria-hidden="true">{withChips(text)}</span>
      {footnote && <small aria-hidden="true"> {withChips(footnote)}</small>}
    </>
  );
}

/** A card keeps what touches it, such as an article or a full stop, on its line. So does a minus sign. */
function withChips(text: Words): (string | JSX.Element)[] {
  const cards: Card[] = [];
  const marked = say(text, (card) => (cards.push(card as Card) ? MARK : ''));
  return marked.split(/(\S*[\u200b−]\S*)/).map((word, index) =>
    index % 2 === 0 ? (
      word
    ) : (
      <span key={index} class="unbroken">
        {word
          .split(/(\u200b)/)
          .map((part) => (part === MARK ? chipOf(cards.shift() as Card) : part))}
      </span>
    ),
  );
}

export function chipOf(card: Card): JSX.Element {
  return (
    <span class={`card-chip ink-${card.suit}`}>
      <MiniFace card={card}>
        <span class="spoken">{cardSymbol(card).at(-1)}</span>
      </MiniFace>
    </span>
  );
}

/** A card's rank and suit, with any `children` between them. */
export function MiniFace({ card, children }: RenderableProps<{ card: Card }>): JSX.Element {
  return (
    <>
      {rankIndex(card.rank)}
      {children}
      <SuitSymbol suit={card.suit} />
    </>
  );
}

export function SuitSymbol({ suit }: Pick<Card, 'suit'>): JSX.Element {
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <path d={SUIT_OUTLINES[suit]} />
    </svg>
  );
}
