import type { JSX } from 'preact';
import * as words from '../../../text/compiled/settings.ts';
import type { Services } from '../../state/services.ts';
import { Choice } from '../../ui/choice.tsx';
import { Segments } from '../../ui/segments.tsx';

const SWITCHES = [
  ['largePrint', words.largePrint, words.largePrintDetail],
  ['leftHanded', words.leftHanded, words.leftHandedDetail],
  ['sound', words.sounds, words.soundsDetail],
  ['showClock', words.showTheClock, words.showTheClockDetail],
  ['letterKeys', words.singleKeyShortcuts, words.shortcutsDetail],
] as const;

const SPEEDS = [
  { id: 'slow', name: words.slow },
  { id: 'normal', name: words.normal },
  { id: 'fast', name: words.fast },
  { id: 'instant', name: words.instant },
] as const;

export function ComfortSettings({ preferences }: Services): JSX.Element {
  const settings = preferences.value;
  return (
    <>
      <div class="switches">
        {SWITCHES.map(([field, name, detail]) => (
          <Choice
            key={field}
            name={name}
            detail={detail}
            checked={settings[field]}
            onChange={(isOn) => preferences.change({ [field]: isOn })}
          />
        ))}
      </div>
      <Segments
        legend={words.animationSpeed}
        options={SPEEDS}
        chosen={settings.speed}
        onChange={(speed) => preferences.change({ speed })}
      />
    </>
  );
}
