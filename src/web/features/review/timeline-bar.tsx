import { useSignalEffect } from '@preact/signals';
import { Hand, Pause, Play, StepBack, StepForward, X } from 'lucide';
import type { JSX } from 'preact';
import { canRedo, isWon } from '../../../session/session.ts';
import * as common from '../../../text/compiled/common.ts';
import * as words from '../../../text/compiled/review.ts';
import type { Showing } from '../../state/playback.ts';
import type { Services } from '../../state/services.ts';
import { keepPlaying, takeOver, toggle } from '../../state/timeline.ts';
import { Tool } from '../../ui/button.tsx';

type TimelineBarProps = Services & { readonly showing: Showing };

/** Takes the toolbar's place while a solution or a review is on show. */
export function TimelineBar({ showing, ...services }: TimelineBarProps): JSX.Element {
  const { playback } = services;
  const { session, first, isPlaying } = showing;
  useSignalEffect(() => keepPlaying(playback));
  return (
    <nav class="toolbar" aria-label={words.playback}>
      <Tool icon={X} name={common.closeTool} act={() => playback.leave()} />
      <Tool
        icon={StepBack}
        name={common.back}
        repeats
        act={() => playback.step(-1)}
        disabled={session.played === first}
      />
      <Tool
        icon={isPlaying ? Pause : Play}
        name={isPlaying ? words.pause : words.play}
        act={() => toggle(playback)}
      />
      <Tool
        icon={StepForward}
        name={words.step}
        repeats
        act={() => playback.step(1)}
        disabled={!canRedo(session)}
      />
      <Tool
        icon={Hand}
        name={words.playFromHere}
        act={() => takeOver(services)}
        disabled={isWon(session)}
      />
    </nav>
  );
}
