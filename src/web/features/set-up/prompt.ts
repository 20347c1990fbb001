// What the editor asks for next.

import type { Draft } from '../../../formats/draft.ts';
import { cardOf } from '../../../formats/written/arrangement.ts';
import type { Game } from '../../../rules/game.ts';
import { roleOf } from '../../../rules/piles.ts';
import * as words from '../../../text/compiled/set-up.ts';
import type { Message } from '../../../text/message.ts';
import { asksBase, blanksOf, hasRoom, indexesIn, isFaceUp, pileIn } from './draft.ts';
import { hidingIn, unaccounted } from './edits.ts';

export function promptFor(game: Game, draft: Draft): Message {
  const { pile, index } = draft.cursor;
  const { cards, faceDown } = pileIn(draft, pile);
  if (asksBase(draft)) return words.askBase;
  if (draft.picked?.back) return words.askVacated({ card: cardOf(draft.picked.id) });
  const isBlank = index !== undefined && cards[index] === null;
  if (isBlank && index < faceDown) return words.askHidden;
  const faceUp = indexesIn(draft, pile).filter((at) => at >= faceDown);
  if (isBlank) return words.askCard({ number: faceUp.indexOf(index) + 1, total: faceUp.length });
  const isNamed = !blanksOf(game, draft).some((place) => isFaceUp(draft, place));
  if (isNamed && unaccounted(game, draft) === 0) return words.allPlaced;
  if (index !== undefined) return hasRoom(draft) ? words.askChangeOrAdd : words.askChange;
  if (roleOf(pile) === 'reserve' && hidingIn(game, draft)) return words.askBeneath;
  return words.askPile({ role: roleOf(pile) });
}
