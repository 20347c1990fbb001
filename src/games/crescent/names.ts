import type { NameForm } from '../../handling/table-game.ts';
import { nameOfPile } from '../../handling/taps.ts';
import { declarationOf } from '../../rules/piles.ts';
import type { PileId } from '../../rules/position.ts';
import type { Message } from '../../text/message.ts';
import * as words from './text/compiled/game.ts';

export function nameOf(pile: PileId, form: NameForm): Message {
  const { role, number } = declarationOf(pile);
  if (role === 'button') return words.shuffle;
  if (role === 'column') return words.pile({ form, number });
  const name = nameOfPile(pile, form);
  return form === 'group' ? name : words.whichFoundation({ name, number });
}
