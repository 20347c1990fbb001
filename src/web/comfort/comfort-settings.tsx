import type { JSX } from 'preact';
import { Choice } from '../screens/choice.tsx';
import { Segments } from '../screens/segments.tsx';
import type { Services } from '../screens/services.ts';

const SWITCHES = [
  ['largePrint', 'Large print', 'Bigger ranks, suits and words.'],
  ['leftHanded', 'Left-handed', 'The piles change sides.'],
  ['sound', 'Sounds', 'Soft ones, as the cards move.'],
  ['showClock', 'Show the clock', 'Hidden, it still keeps your time.'],
  ['letterKeys', 'Single-key shortcuts', 'Such as H for a hint.'],
] as const;

const SPEEDS = [
  { id: 'slow', name: 'Slow' },
  { id: 'normal', name: 'Normal' },
  { id: 'fast', name: 'Fast' },
  { id: 'instant', name: 'Instant' },
] as const;

export function ComfortSettings({ store }: Services): JSX.Element {
  const settings = store.settings.value;
  return (
    <>
      <div class="switches">
        {SWITCHES.map(([field, name, detail]) => (
          <Choice
            key={field}
            name={name}
            detail={detail}
            checked={settings[field]}
            onChange={(isOn) => store.changeSettings({ [field]: isOn })}
          />
        ))}
      </div>
      <Segments
        legend="Animation speed"
        options={SPEEDS}
        chosen={settings.speed}
        onChange={(speed) => store.changeSettings({ speed })}
      />
    </>
  );
}
