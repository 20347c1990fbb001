import { computed, effect, signal } from '@preact/signals';
import { setLocalLetters } from '../../text/say.ts';
import { THIS_PAGE } from '../state/site.ts';
import type { Store } from '../state/store.ts';
import { siteStorage } from '../storage/web-storage.ts';

/** Keeps the settings that the style sheets act on in the root element's data attributes. */
export function followAppearance({ preferences, inPlay }: Store): void {
  const device = matchMedia('(prefers-color-scheme: light)');
  const prefersLight = signal(device.matches);
  device.addEventListener('change', ({ matches }) => {
    prefersLight.value = matches;
  });
  const onTable = computed(() => inPlay.session.opening.game);
  effect(() => {
    setLocalLetters(preferences.value.localLetters);
    const { theme, felt, back, largePrint, fourColours, leftHanded, speed } = preferences.value;
    const onDevice = prefersLight.value ? 'light' : 'dark';
    Object.assign(
      document.documentElement.dataset,
      { felt, back, largePrint, fourColours, leftHanded, speed },
      { theme: theme === 'device' ? onDevice : theme },
    );
    const { backgroundColor } = getComputedStyle(document.body);
    document.querySelector('[name="theme-color"]')?.setAttribute('content', backgroundColor);
    // For first-paint.js.
    const look = { theme, felt, game: onTable.value, language: THIS_PAGE.language };
    siteStorage.set('canfield-look', JSON.stringify(look));
  });
}
