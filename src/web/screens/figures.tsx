import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { DECK_PRICE } from '../../games/canfield/wager.ts';
import { readClock } from '../../play/clock.ts';
import { moveCount, positionOf, type Session } from '../../play/session.ts';
import type { Store } from '../state/store.ts';
import { formatDollars, formatTime } from './format.ts';

interface FiguresProps {
  readonly store: Store;
  readonly session: Session;
  /** The time of a past game, in place of the running clock. */
  readonly elapsedMs?: number;
  readonly hidesClock?: boolean;
  /** The deck is already paid for, so the sum is what cashing out would bring. */
  readonly showsPayment?: boolean;
}

/** The move count, the clock and the wager's sum. */
export function Figures(props: FiguresProps): JSX.Element {
  const { store, session, elapsedMs, hidesClock, showsPayment } = props;
  const wager = session.table.wager?.(positionOf(session));
  return (
    <dl class="figures">
      <div>
        <dt>Moves</dt>
        <dd data-figure="moves">{moveCount(session)}</dd>
      </div>
      {!hidesClock && (
        <div>
          <dt>Time</dt>
          {elapsedMs === undefined ? (
            <Time store={store} />
          ) : (
            <dd data-figure="time">{formatTime(elapsedMs)}</dd>
          )}
        </div>
      )}
      {wager !== undefined && (
        <div>
          <dt>{showsPayment ? 'Pays' : 'Wager'}</dt>
          <dd data-figure="wager" class={wager > 0 ? 'ahead' : undefined}>
            {showsPayment ? `$${wager + DECK_PRICE}` : formatDollars(wager)}
          </dd>
        </div>
      )}
    </dl>
  );
}

function Time({ store }: { store: Store }): JSX.Element {
  const text = useSignal(formatTime(store.sitting.elapsedMs));
  useSignalEffect(() => {
    const clock = store.clock.value;
    let timer = 0;
    const tick = (): void => {
      const ms = readClock(clock, performance.now());
      text.value = formatTime(ms);
      if (clock.runningSince !== undefined) timer = setTimeout(tick, 1000 - (ms % 1000));
    };
    tick();
    return () => clearTimeout(timer);
  });
  return <dd data-figure="time">{text}</dd>;
}
