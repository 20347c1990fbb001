import type { JSX } from 'preact';
import type { Card } from '../../../cards/card.ts';
import type { Cause } from '../../../coach/cause.ts';
import * as words from '../../../text/compiled/review.ts';
import { cardName, say } from '../../../text/say.ts';
import { chipOf } from '../../table/card-text.tsx';

/** The cards that turning brings up, before a move and after it, with the one that it cost marked. */
export function StockChange({
  cause: {
    tops,
    cards: [lost],
  },
}: {
  cause: Cause;
}): JSX.Element | null {
  if (!tops) return null;
  const markOf = ({ id }: Card): string => {
    if (id === lost?.id) return 'lost';
    return tops.every((cards) => cards.some((card) => card.id === id)) ? 'same' : 'changed';
  };
  const row = (when: string, name: string, cards: readonly Card[]): JSX.Element => (
    <div role="img" aria-label={say(words.topsSpoken({ when, cards: cards.map(cardName) }))}>
      <span>{name}</span>
      <span>
        {cards.map((card) => (
          <span key={card.id} data-top={markOf(card)}>
            {chipOf(card)}
          </span>
        ))}
      </span>
    </div>
  );
  return (
    <div class="stock-change">
      {row('before', words.topsBefore, tops[0])}
      {row('after', words.topsAfter, tops[1])}
    </div>
  );
}
