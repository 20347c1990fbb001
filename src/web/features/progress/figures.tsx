import { useSignal, useSignalEffect } from '@preact/signals';
import { Pause } from 'lucide';
import type { JSX } from 'preact';
import type { Settings } from '../../../formats/settings.ts';
import { DECK_PRICE, wagerFor } from '../../../rules/wager.ts';
import type { Attempt } from '../../../session/attempt.ts';
import { readClock } from '../../../session/attempt.ts';
import { cardsUp, moveCount, type Session } from '../../../session/session.ts';
import * as words from '../../../text/compiled/frame.ts';
import { say } from '../../../text/say.ts';
import type { GameInPlay } from '../../state/game-in-play.ts';
import { Icon } from '../../ui/button.tsx';
import { formatDollars, formatPrice, formatTime } from '../../ui/format.ts';

interface FiguresProps {
  readonly inPlay: GameInPlay;
  readonly session: Session;
  /** The time of a past game, in place of the running clock. */
  readonly elapsedMs?: number;
  readonly hidesClock?: boolean;
  readonly showsWager: boolean;
  /** The deck is already paid for, so the sum is what cashing out would bring. */
  readonly showsPayment?: boolean;
  readonly explainWager?: () => void;
  /** Makes the clock a button. */
  readonly pause?: () => void;
}

export function hasWager(
  { mode, session }: Pick<Attempt, 'mode' | 'session'>,
  { showWager }: Settings,
): boolean {
  return session.table.hasWager === true && (showWager || mode === 'casino');
}

/** The move count, the clock and the wager's sum. */
export function Figures(props: FiguresProps): JSX.Element {
  const { inPlay, session, elapsedMs, hidesClock, showsPayment, explainWager, pause } = props;
  const wagerName = showsPayment ? words.pays : words.wager;
  const wager = props.showsWager ? wagerFor(cardsUp(session)) : undefined;
  return (
    <dl class="figures">
      <div>
        <dt>{say(words.moves({ count: moveCount(session) }))}</dt>
        <dd data-figure="moves">{moveCount(session)}</dd>
      </div>
      {(pause || !hidesClock) && (
        <div>
          <dt>
            {pause ? (
              <button type="button" data-screen="pause" onClick={pause}>
                {words.pause}
              </button>
            ) : (
              words.time
            )}
          </dt>
          {hidesClock ? (
            <dd>
              <Icon of={Pause} />
            </dd>
          ) : (
            <dd data-figure="time">
              {elapsedMs === undefined ? <Time inPlay={inPlay} /> : formatTime(elapsedMs)}
            </dd>
          )}
        </div>
      )}
      {wager !== undefined && (
        <div>
          <dt>
            {explainWager ? (
              <button type="button" onClick={explainWager}>
                {wagerName}
              </button>
            ) : (
              wagerName
            )}
          </dt>
          <dd data-figure="wager" class={wager > 0 ? 'ahead' : undefined}>
            {showsPayment ? formatPrice(wager + DECK_PRICE) : formatDollars(wager)}
          </dd>
        </div>
      )}
    </dl>
  );
}

function Time({ inPlay }: { inPlay: GameInPlay }): JSX.Element {
  const text = useSignal(formatTime(inPlay.attempt.elapsedMs));
  useSignalEffect(() => {
    const clock = inPlay.clock.value;
    let timer = 0;
    const tick = (): void => {
      const ms = readClock(clock, performance.now());
      text.value = formatTime(ms);
      if (clock.runningSince !== undefined) timer = setTimeout(tick, 1000 - (ms % 1000));
    };
    tick();
    return () => clearTimeout(timer);
  });
  return <>{text}</>;
}
