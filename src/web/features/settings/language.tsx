import { Languages } from 'lucide';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import * as words from '../../../text/compiled/settings.ts';
import { LANGUAGES } from '../../../text/languages.ts';
import type { Services } from '../../state/services.ts';
import { makeGameLink } from '../../state/shared-game.ts';
import { pathOf } from '../../state/site.ts';
import { THIS_PAGE } from '../../state/this-page.ts';
import { Icon } from '../../ui/icon.tsx';
import { Select } from '../../ui/select.tsx';

/** A change as soon as this after a key was made by that key. */
const STEP_MS = 100;
const OPTIONS = LANGUAGES.map((language) => ({ ...language, lang: language.id }));

export function LanguageChoice(services: Services): JSX.Element {
  const [chosen, setChosen] = useState(THIS_PAGE.language);
  // Keys step through a closed list, and must not leave the page at the first step.
  const steppedAt = useRef(-Infinity);
  const leave = (): void => {
    if (chosen !== THIS_PAGE.language) void switchTo(chosen, services);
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
          else void switchTo(id, services);
        }}
      />
    </fieldset>
  );
}

/** Goes to this page in another language, which takes up the same game from the store. */
async function switchTo(
  language: string,
  { archive, inPlay, notices, open }: Services,
): Promise<void> {
  const url = new URL(THIS_PAGE.root + pathOf(language, THIS_PAGE.game), location.href);
  // Only the language in use is kept offline, and every language has a manifest of its own.
  const manifest = `${THIS_PAGE.root}${pathOf(language, 'canfield')}manifest.webmanifest`;
  const [isThere] = await Promise.all([
    fetch(manifest).then(Boolean, () => false),
    archive.flushed(),
  ]);
  if (!isThere) {
    open();
    notices.fail();
    return;
  }
  // A game that cannot be stored travels in the address.
  const from = archive.trouble.value ? makeGameLink(inPlay.session) : location;
  url.search = from.search;
  url.hash = from.hash;
  if (archive.trouble.value) url.searchParams.set('game', inPlay.session.opening.game);
  try {
    // For first-paint.js.
    localStorage.setItem('canfield-language', language);
    sessionStorage.removeItem('canfield-language');
  } catch {
    url.searchParams.set('lang', language);
  }
  location.replace(url);
}
