import { effect, signal } from '@preact/signals';
import type { Preferences } from '../state/preferences.ts';

/** Keeps the settings that the style sheets act on in the root element's data attributes. */
export function followAppearance(preferences: Preferences): void {
  const device = matchMedia('(prefers-color-scheme: light)');
  const prefersLight = signal(device.matches);
  device.addEventListener('change', ({ matches }) => {
    prefersLight.value = matches;
  });
  effect(() => {
    const { theme, felt, back, largePrint, fourColours, leftHanded, speed } = preferences.value;
    const onDevice = prefersLight.value ? 'light' : 'dark';
    Object.assign(
      document.documentElement.dataset,
      { felt, back, largePrint, fourColours, leftHanded, speed },
      { theme: theme === 'device' ? onDevice : theme },
    );
    const { backgroundColor } = getComputedStyle(document.body);
    document.querySelector('[name="theme-color"]')?.setAttribute('content', backgroundColor);
    try {
      // For first-paint.js.
      localStorage.setItem('canfield-look', JSON.stringify({ theme, felt }));
    } catch {
      // Without it the next visit only starts in the default colours.
    }
  });
}
