import { declarationOf } from '../../rules/piles.ts';
import type { PileId } from '../../rules/position.ts';
import { isDialogOpen } from '../ui/dom.ts';

/** Whether a plain key is the game's to use. A dialog keeps all keys, and a control those it needs. */
export function isGameKey(event: KeyboardEvent, usesLetterKeys: boolean): boolean {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  const isInside = (selector: string): boolean =>
    target instanceof Element && target.closest(selector) !== null;
  // The key may have just closed the dialog that it was pressed in.
  if (ctrlKey || metaKey || altKey || isDialogOpen() || isInside('dialog')) return false;
  if (/^\S$/.test(key)) return usesLetterKeys;
  return target === document.body || isInside('.table');
}

/**
 * A key in small letters. Where a keyboard has another alphabet, or its digits need Shift, a key
 * goes by its place on an English one.
 */
export function keyName({ key, code, shiftKey }: KeyboardEvent): string {
  const [, letter, digit] = /^(?:Key(.)|Digit(.))$/.exec(code) ?? [];
  const isForeign = /^[^ -~]+$/.test(key);
  return ((isForeign && letter) || (!shiftKey && digit) || key).toLowerCase();
}

/** Only Crescent has a pile with this key, and it has no strip. */
export const STRIP_KEY = 's';

const ROLE_KEYS = { stock: 'd', waste: 'w', reserve: 'r', foundation: 'f', cell: 'c', button: 's' };

/** The key that goes to a pile. A column's is the last digit of its number. */
export function keyOfPile(pile: PileId): string {
  const { role, number } = declarationOf(pile);
  return role === 'column' ? `${number % 10}` : ROLE_KEYS[role];
}
