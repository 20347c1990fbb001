import { type Signal, signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Screen, Services } from '../state/services.ts';
import type { Store } from '../state/store.ts';

/** Each dialog is loaded when it is first opened. */
const DIALOGS: Record<Screen, () => Promise<ComponentType<Services>>> = {
  'new-game': async () => (await import('../features/new-game/new-game-dialog.tsx')).NewGameDialog,
  menu: async () => (await import('../features/menu/menu-dialog.tsx')).MenuDialog,
  games: async () => (await import('../features/more-games/games-dialog.tsx')).GamesDialog,
  pause: async () => (await import('../features/progress/pause-dialog.tsx')).PauseDialog,
  'show-me': async () => (await import('../features/hints/show-me-dialog.tsx')).ShowMeDialog,
  share: async () => (await import('../features/share/share-dialog.tsx')).ShareDialog,
  help: async () => (await import('../features/help/help-dialog.tsx')).HelpDialog,
  daily: async () => (await import('../features/daily/daily-dialog.tsx')).DailyDialog,
  casino: async () => (await import('../features/casino/casino-dialog.tsx')).CasinoDialog,
  statistics: async () =>
    (await import('../features/statistics/statistics-dialog.tsx')).StatisticsDialog,
  settings: async () => (await import('../features/settings/settings-dialog.tsx')).SettingsDialog,
  moves: async () => (await import('../features/moves/moves-dialog.tsx')).MovesDialog,
  data: async () => (await import('../features/data/data-dialog.tsx')).DataDialog,
};

/** Makes the function that puts a dialog in `shown`. One that is open stays until the next has loaded. */
export function dialogOpener(
  store: Store,
  shown: Signal<ComponentType<Services> | undefined>,
): Services['open'] {
  let awaited: Screen | undefined;
  const show = (dialog?: ComponentType<Services>): void => {
    awaited = undefined;
    shown.value = dialog;
    store.inPlay.setPaused('dialog', dialog !== undefined);
  };
  // Keys that are meant for a dialog on its way must not play the table.
  const holdKey = (event: KeyboardEvent): void => {
    if (!awaited) return;
    event.stopPropagation();
    if (event.key === 'Escape') show();
  };
  addEventListener('keydown', holdKey, { capture: true });

  return (screen) => {
    if (!screen) return show();
    awaited = screen;
    DIALOGS[screen]().then(
      (dialog) => awaited === screen && show(dialog),
      () => {
        show();
        store.notices.fail();
      },
    );
  };
}

/** A part of the page that is loaded when it is first shown. */
export function lazy<P extends { readonly services: Services }>(
  load: () => Promise<ComponentType<P>>,
): ComponentType<P> {
  const loaded = signal<ComponentType<P>>();
  let hasAsked = false;
  return (props) => {
    const Loaded = loaded.value;
    if (!hasAsked) {
      hasAsked = true;
      load().then(
        (component) => {
          loaded.value = component;
        },
        () => {
          props.services.playback.close();
          props.services.notices.fail();
          // After the render that this causes, so that it does not ask for ever.
          setTimeout(() => {
            hasAsked = false;
          });
        },
      );
    }
    return Loaded ? <Loaded {...props} /> : null;
  };
}
