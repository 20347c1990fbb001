import { DECK_PRICE, PAY_PER_CARD } from '../../../rules/wager.ts';
import { cardsUp } from '../../../session/session.ts';
import * as words from '../../../text/compiled/wager.ts';
import type { Store } from '../../state/store.ts';

export function explain({ inPlay, notices }: Store): void {
  const terms = { price: DECK_PRICE, pay: PAY_PER_CARD, cards: cardsUp(inPlay.session) };
  notices.tell((inPlay.isStaked.value ? words.payment : words.wager)(terms));
}
