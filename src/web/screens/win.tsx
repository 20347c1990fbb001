import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Store } from '../state/store.ts';
import { CELEBRATION_OPENS_MS } from '../table/celebration.ts';
import { prefersReducedMotion } from '../table/dom.ts';
import type { Table } from '../table/table.ts';
import { Dialog } from './dialog.tsx';
import { Figures } from './figures.tsx';
import { rulesName } from './format.ts';

interface WinProps {
  readonly store: Store;
  readonly table: Table;
  readonly close: () => void;
}

/** Waits for the last card to land, celebrates, and then shows the result. */
export function Win({ store, table, close }: WinProps): JSX.Element | null {
  const showsResult = useSignal(false);
  useEffect(() => {
    const animates = store.current.peek().change.kind !== 'resume' && !prefersReducedMotion();
    let show: HTMLElement | undefined;
    let timer = 0;
    let isOver = false;
    const showResult = (): void => {
      showsResult.value = true;
    };
    void table.settled().then(() => {
      if (isOver) return;
      show = table.celebrate(animates);
      show.addEventListener('click', showResult);
      timer = setTimeout(showResult, animates ? CELEBRATION_OPENS_MS : 0);
    });
    return () => {
      isOver = true;
      clearTimeout(timer);
      show?.remove();
    };
  }, [store, table, showsResult]);

  if (!showsResult.value) return null;
  const { session } = store;
  return (
    <Dialog title="You won!" class="win" onClose={close} isSticky>
      <div class="dialog-body">
        <p class="subtitle">
          {rulesName(session)} rules, deal {session.deal}
        </p>
        <Figures store={store} />
      </div>
      <footer>
        <button type="button" class="button" onClick={() => store.restart()}>
          Replay deal
        </button>
        <button type="button" class="button primary" autofocus onClick={() => store.newGame()}>
          Next deal
        </button>
      </footer>
    </Dialog>
  );
}
