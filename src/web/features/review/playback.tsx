// What takes the place of the notice and the toolbar while something is on show.

// The panel's rules for small screens override the track's.
import './track.css';
import './playback.css';
import type { JSX } from 'preact';
import type { Services } from '../../state/services.ts';
import { ExerciseBar, ExercisePanel } from './exercise.tsx';
import { Timeline } from './timeline.tsx';
import { TimelineBar } from './timeline-bar.tsx';

export function Panel(services: Services): JSX.Element | null {
  const showing = services.playback.showing.value;
  if (showing?.kind === 'exercise') return <ExercisePanel {...services} showing={showing} />;
  return showing && showing.kind !== 'set-up' ? <Timeline {...services} showing={showing} /> : null;
}

export function Bar(services: Services): JSX.Element | null {
  const showing = services.playback.showing.value;
  if (showing?.kind === 'exercise') return <ExerciseBar {...services} showing={showing} />;
  return showing ? <TimelineBar {...services} showing={showing} /> : null;
}
