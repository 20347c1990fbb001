import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { CELEBRATION_OPENS_MS } from '../table/celebration.ts';
import { prefersReducedMotion } from '../table/dom.ts';
import type { Table } from '../table/table.ts';
import { Dialog } from './dialog.tsx';
import { Figures } from './figures.tsx';
import { rulesName } from './format.ts';
import { levelName } from './levels.ts';
import type { Services } from './services.ts';

interface WinProps {
  readonly services: Services;
  readonly table: Table;
  readonly close: () => void;
}

/** Waits for the last card to land, celebrates, and then shows the result. */
export function Win({ services, table, close }: WinProps): JSX.Element | null {
  const { store, playback } = services;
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
  const { session, level } = store.current.value;
  const review = (): void => {
    close();
    void playback.showReview();
  };
  return (
    <Dialog title="You won!" class="win" onClose={close} isSticky>
      <div class="dialog-body">
        <p class="subtitle">
          {levelName(level)} {level ? 'deal' : 'Deal'} {session.deal}, {rulesName(session)} rules
        </p>
        <Figures store={store} session={session} />
      </div>
      <footer>
        <button type="button" class="button" onClick={review}>
          Review
        </button>
        <button type="button" class="button primary" autofocus onClick={() => store.newGame()}>
          Next deal
        </button>
      </footer>
    </Dialog>
  );
}
