import type { JSX } from 'preact';
import type { Card } from '../../cards/card.ts';
import type { Message, Words } from '../../text/message.ts';
import { cardSymbol, partsOf, rankIndex, sayAloud, sentences } from '../../text/say.ts';
import { SUIT_OUTLINES } from './face.ts';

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

function withChips(text: Words): (string | JSX.Element)[] {
  return partsOf<Card>(text).map((part, index) =>
    typeof part === 'string' ? (
      part
    ) : (
      <span key={index} class={`card-chip ink-${part.suit}`}>
        {rankIndex(part.rank)}
        <span class="spoken">{cardSymbol(part).at(-1)}</span>
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <path d={SUIT_OUTLINES[part.suit]} />
        </svg>
      </span>
    ),
  );
}
