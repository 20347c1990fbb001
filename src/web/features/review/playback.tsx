// What takes the place of the notice and the toolbar while something is on show.

import './playback.css';
import type { JSX } from 'preact';
import type { Services } from '../../state/services.ts';
import type { SetUpOnShow, Showing } from '../../state/showing.ts';
import { ExerciseBar, ExercisePanel } from './exercise.tsx';
import { Timeline } from './timeline.tsx';
import { TimelineBar } from './timeline-bar.tsx';

interface PlaybackProps {
  readonly services: Services;
  readonly showing: Exclude<Showing, SetUpOnShow>;
}

export function PlaybackPanel({ services, showing }: PlaybackProps): JSX.Element {
  if (showing.kind === 'exercise') return <ExercisePanel services={services} showing={showing} />;
  return <Timeline services={services} showing={showing} />;
}

export function PlaybackBar({ services, showing }: PlaybackProps): JSX.Element {
  if (showing.kind === 'exercise') return <ExerciseBar services={services} showing={showing} />;
  return <TimelineBar services={services} showing={showing} />;
}
