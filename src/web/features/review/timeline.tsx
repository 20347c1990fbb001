import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { moveCount } from '../../../session/session.ts';
import * as common from '../../../text/compiled/common.ts';
import * as words from '../../../text/compiled/review.ts';
import { percent } from '../../../text/percent.ts';
import { say } from '../../../text/say.ts';
import { adviceText } from '../../state/move-words.ts';
import type { ReviewOnShow, SolutionOnShow } from '../../state/playback.ts';
import { noteOn } from '../../state/reviewing.ts';
import type { Services } from '../../state/services.ts';
import type { Notice } from '../../table/notice.ts';
import { NoticeBody } from '../../table/notice-body.tsx';
import { firstHalf } from '../../ui/second-tap.ts';
import { ChanceGraph } from './chance-graph.tsx';
import { reviewCaption } from './review-caption.ts';
import { StockChange } from './stock-change.tsx';

type TimelineProps = Services & { readonly showing: SolutionOnShow | ReviewOnShow };

/** The caption and the slider of a solution or a review. */
export function Timeline({ showing, ...services }: TimelineProps): JSX.Element {
  const slider = useRef<HTMLInputElement>(null);
  const isSummary = showing.kind === 'review' && showing.isSummary;
  // A button that leads to the summary, or from it, is gone once it is pressed.
  useLayoutEffect(() => {
    if (!document.activeElement?.closest('.toolbar') || isSummary)
      slider.current?.focus({ preventScroll: true });
  }, [isSummary]);

  const { session, first } = showing;
  const last = session.turns.length;
  const review = showing.kind === 'review' ? showing.progress.value : undefined;
  const share = (point: number): number => (point - first) / Math.max(1, last - first);
  const bands = {
    '--winnable': share(review ? (review.lastWinnable ?? 0) : last),
    '--lost': share((review?.firstLost ?? last + 1) - 1),
  };
  const cause = showing.kind === 'review' && noteOn(showing)?.cause;
  const number = moveCount(session);
  const chance = review?.chances[session.played];
  const value =
    chance === undefined
      ? words.afterMove({ number })
      : words.withChance({ number, chance: percent(chance) });
  return (
    <section
      class="notice timeline"
      aria-label={review ? common.review : words.solution}
      data-stage={review?.stage}
      data-shows={isSummary ? 'summary' : cause ? 'mistake' : undefined}
    >
      <div class="caption">
        <NoticeBody
          notice={
            showing.kind === 'review' ? reviewCaption(services, showing) : solutionCaption(showing)
          }
          live={showing.isPlaying ? 'off' : 'polite'}
        >
          {cause && <StockChange cause={cause} />}
        </NoticeBody>
      </div>
      <div class={review ? 'track graphed' : 'track'} style={bands}>
        {review && <ChanceGraph chances={review.chances} notes={review.notes} moves={last} />}
        <input
          ref={slider}
          type="range"
          aria-label={words.timeline}
          aria-valuetext={say(value)}
          min={first}
          max={last}
          value={session.played}
          onInput={({ currentTarget }) => {
            // A touch moves a slider at once, even one that has only just appeared beneath it.
            const isEcho = (firstHalf()?.target ?? currentTarget) !== currentTarget;
            if (isEcho) currentTarget.valueAsNumber = session.played;
            else services.playback.goTo(currentTarget.valueAsNumber);
          }}
          data-repeats
        />
      </div>
    </section>
  );
}

function solutionCaption({ session, first, advice }: SolutionOnShow): Notice {
  const step = advice[session.played - first];
  if (!step) return { text: words.thatIsTheWin, footnote: words.tryIt };
  const footnote = words.moveOf({ number: session.played - first + 1, total: advice.length });
  return { text: adviceText(session, step), footnote };
}
