import { Languages } from 'lucide';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import * as words from '../../../text/compiled/settings.ts';
import { LANGUAGES } from '../../../text/languages.ts';
import { switchLanguage } from '../../state/language.ts';
import type { Services } from '../../state/services.ts';
import { THIS_PAGE } from '../../state/site.ts';
import { Icon } from '../../ui/button.tsx';
import { Select } from '../../ui/select.tsx';

/** A change as soon as this after a key was made by that key. */
const STEP_MS = 100;
const OPTIONS = LANGUAGES.map((language) => ({ ...language, lang: language.id }));

export function LanguageChoice(services: Services): JSX.Element {
  const [chosen, setChosen] = useState(THIS_PAGE.language);
  // Keys step through a closed list, and must not leave the page at the first step.
  const steppedAt = useRef(-Infinity);
  const leave = (): void => {
    if (chosen !== THIS_PAGE.language) void switchLanguage(chosen, services);
  };
  return (
    <fieldset
      class="language"
      onKeyDown={({ key }) => {
        if (key === 'Enter') leave();
        else steppedAt.current = performance.now();
      }}
      onFocusOut={leave}
    >
      <Icon of={Languages} />
      <Select
        name={words.language}
        options={OPTIONS}
        chosen={chosen}
        onChange={(id) => {
          if (performance.now() - steppedAt.current < STEP_MS) setChosen(id);
          else void switchLanguage(id, services);
        }}
      />
    </fieldset>
  );
}
