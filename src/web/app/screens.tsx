// The parts of the page that are loaded when they are first shown.

import { type Signal, signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Screen, Services } from '../state/services.ts';
import { nextTask } from '../ui/later.ts';
import { sleep } from '../ui/waiting.ts';

type Dialog = ComponentType<Services>;

const DIALOGS: Record<Screen, (subject: string) => Promise<Dialog>> = {
  'new-game': async () => (await import('../features/new-game/new-game-dialog.tsx')).NewGameDialog,
  menu: async () => (await import('../features/menu/menu-dialog.tsx')).MenuDialog,
  games: async () => (await import('../features/more-games/games-dialog.tsx')).GamesDialog,
  'your-games': async () =>
    (await import('../features/your-games/your-games-dialog.tsx')).YourGamesDialog,
  pause: async () => (await import('../features/progress/pause-dialog.tsx')).PauseDialog,
  'show-me': async () => (await import('../features/hints/show-me-dialog.tsx')).ShowMeDialog,
  share: async () => (await import('../features/share/share-dialog.tsx')).ShareDialog,
  'set-up': async () => (await import('../features/set-up/set-up-dialog.tsx')).SetUpDialog,
  draft: async (id) => (await import('../features/set-up/open-editor.ts')).draftOpener(id),
  help: async () => (await import('../features/help/help-dialog.tsx')).HelpDialog,
  daily: async () => (await import('../features/daily/daily-dialog.tsx')).DailyDialog,
  puzzles: async (choice) =>
    (await import('../features/puzzles/puzzles-dialog.tsx')).puzzlesDialog(choice),
  casino: async () => (await import('../features/casino/casino-dialog.tsx')).CasinoDialog,
  statistics: async () =>
    (await import('../features/statistics/statistics-dialog.tsx')).StatisticsDialog,
  settings: async (tab) =>
    (await import('../features/settings/settings-dialog.tsx')).settingsDialog(tab),
  moves: async () => (await import('../features/moves/moves-dialog.tsx')).MovesDialog,
};

export const openDialog: Signal<Dialog | undefined> = signal();

/** Makes the function that sets `openDialog`. One that is open stays until the next has loaded. */
export function dialogOpener(parts: Pick<Services, 'inPlay' | 'notices'>): Services['open'] {
  let awaited: Screen | undefined;
  const show = (dialog?: Dialog): void => {
    awaited = undefined;
    openDialog.value = dialog;
    parts.inPlay.setPaused('dialog', dialog !== undefined);
  };
  // Keys that are meant for a dialog on its way must not play the table.
  const holdKey = (event: KeyboardEvent): void => {
    if (!awaited) return;
    event.stopImmediatePropagation();
    if (event.key === 'Escape') show();
  };
  addEventListener('keydown', holdKey, { capture: true });

  // Loading one, closing the last and building the next are each enough for a task.
  const load = async (screen: Screen, subject: string): Promise<void> => {
    const dialog = await DIALOGS[screen](subject);
    await nextTask();
    if (awaited === screen && openDialog.peek()) {
      openDialog.value = undefined;
      await nextTask();
    }
    if (awaited === screen) show(dialog);
  };

  return (screen, subject = '') => {
    if (!screen) return show();
    awaited = screen;
    load(screen, subject).catch(() => {
      show();
      parts.notices.fail();
    });
  };
}

/** Gives a module, or undefined while it is loaded at the first call. A render that asked is then redone. */
export function loader<T>(load: () => Promise<T>): (services: Services) => T | undefined {
  const loaded = signal<T>();
  let hasAsked = false;
  const ask = async ({ playback, hints, notices }: Services): Promise<void> => {
    hasAsked = true;
    try {
      loaded.value = await load();
    } catch {
      playback.close();
      hints.dismiss();
      notices.fail();
      // After the render that this causes, so that it does not ask for ever.
      await sleep();
      hasAsked = false;
    }
  };
  return (services) => {
    if (!hasAsked) void ask(services);
    return loaded.value;
  };
}

export function lazy<P extends Services>(load: () => Promise<ComponentType<P>>): ComponentType<P> {
  const get = loader(load);
  return (props) => {
    const Loaded = get(props);
    return Loaded ? <Loaded {...props} /> : null;
  };
}
