import type { JSX } from 'preact';
import { findCard } from '../../cards/card.ts';
import { cardName, rankIndex } from '../../cards/names.ts';
import { SUIT_OUTLINES } from '../table/suits.ts';

const CARD = /((?:10|[2-9AJQK])[♣♦♥♠])/;

/** Text in which each "9♣" is drawn as a tiny card, since phones turn suit symbols into emoji. */
export function CardText({ text }: { text: string }): JSX.Element {
  return (
    <>
      {text.split(CARD).map((part) => {
        const card = CARD.test(part) ? findCard(part) : undefined;
        if (!card) return part;
        return (
          <span
            key={part}
            class={`card-chip ink-${card.suit}`}
            role="img"
            aria-label={cardName(card)}
          >
            {rankIndex(card.rank)}
            <span class="spoken">{part.at(-1)}</span>
            <svg viewBox="0 0 100 100" aria-hidden="true">
              <path d={SUIT_OUTLINES[card.suit]} />
            </svg>
          </span>
        );
      })}
    </>
  );
}
