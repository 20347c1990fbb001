import type { JSX } from 'preact';
import { parseCard } from '../../../cards/card.ts';
import type { PicturedPile } from '../../../handling/help.ts';
import * as words from '../../../text/compiled/help.ts';
import * as tableWords from '../../../text/compiled/table.ts';
import type { Message } from '../../../text/message.ts';
import { cardName, say, sentences } from '../../../text/say.ts';
import { faceMarkup } from '../../table/face.ts';

/** The strip of a covered card that stays in view, as the cards' style sheet names it. */
const STRIPS = { squared: undefined, down: 'top', right: 'left' } as const;

/** A few piles that show a rule, drawn with the table's own cards. */
export function Picture({ piles }: { piles: readonly PicturedPile[] }): JSX.Element {
  return (
    <div class="picture felt" role="img" aria-label={say(sentences(...piles.map(describePile)))}>
      {piles.map(({ cards, fan, caption }, place) => (
        <div key={place} class="pictured-pile">
          <div class={`pictured-cards ${fan}`}>
            {cards.length === 0 && <div class="pile-outline" />}
            {cards.map((card, index) => (
              <div
                key={index}
                class={card ? 'card-body' : 'card-body face-down'}
                data-showing={index < cards.length - 1 ? STRIPS[fan] : undefined}
              >
                {card ? <Face card={card} /> : <div class="card-back" />}
              </div>
            ))}
          </div>
          <span>{caption}</span>
        </div>
      ))}
    </div>
  );
}

function Face({ card }: { card: string }): JSX.Element {
  const markup = { __html: faceMarkup(parseCard(card), 'compact') };
  return <div class="card-face" dangerouslySetInnerHTML={markup} />;
}

/** "Reserve: face-down cards, 9 of diamonds." */
function describePile({ cards, caption }: PicturedPile): Message {
  const hidden = cards.includes(null) ? [words.faceDownCards] : [];
  const shown = cards.flatMap((card) => (card ? cardName(parseCard(card)) : []));
  return words.picturedPile({
    caption,
    contents: cards.length > 0 ? [...hidden, ...shown] : [tableWords.empty],
  });
}
