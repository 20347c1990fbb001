import { useLayoutEffect, useRef } from 'preact/hooks';
import { keyName } from '../../table/keys.ts';
import { isDialogOpen } from '../../ui/dom.ts';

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
