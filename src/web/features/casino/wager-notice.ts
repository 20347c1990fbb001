import { DECK_PRICE, PAY_PER_CARD } from '../../../rules/wager.ts';
import { cardsUp } from '../../../session/session.ts';
import * as words from '../../../text/compiled/wager.ts';
import type { Parts } from '../../state/services.ts';

export function tellOfWager({ inPlay, notices }: Parts<'inPlay' | 'notices'>): void {
  const terms = { price: DECK_PRICE, pay: PAY_PER_CARD, cards: cardsUp(inPlay.session) };
  notices.tell((inPlay.isStaked.value ? words.payment : words.wager)(terms));
}
