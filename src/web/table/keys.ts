import { useLayoutEffect, useRef } from 'preact/hooks';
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

/** Hears keys ahead of the table, for which they mean other things. `hear` says whether it used one. */
export function useKeys(hear: (key: string, event: KeyboardEvent) => boolean): void {
  // A key can bring on a render, and a listener that was added then would miss it.
  const latest = useRef(hear);
  latest.current = hear;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (isDialogOpen() || event.altKey || !latest.current(keyName(event), event)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener('keydown', onKeyDown, true);
    return () => removeEventListener('keydown', onKeyDown, true);
  }, []);
}

export function isUndoKey(key: string, event: KeyboardEvent, takesLetters: boolean): boolean {
  return key === 'z' && (event.ctrlKey || event.metaKey || takesLetters);
}

/** A shortcut that holds while the calling component is on screen. */
export function useLetterKey(letter: string, usesLetterKeys: boolean, act: () => void): void {
  useKeys((key, event) => {
    const isIt = key === letter && isGameKey(event, usesLetterKeys);
    if (isIt) act();
    return isIt;
  });
}

/** How far an arrow key moves among things that lie in rows of `across`. */
export function arrowStep(key: string, across = 1): number | undefined {
  return { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[key];
}

/** Takes the focus round the buttons in the element that listens. */
export function focusByArrow(event: KeyboardEvent, across?: number): void {
  const step = arrowStep(event.key, across);
  if (!step) return;
  event.preventDefault();
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll('button')];
  buttons.at((buttons.indexOf(event.target as HTMLButtonElement) + step) % buttons.length)?.focus();
}
