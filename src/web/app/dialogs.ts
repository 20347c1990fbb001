import type { ComponentType } from 'preact';
import type { DialogProps, Screen } from '../state/services.ts';

/** Each dialog is loaded when it is first opened, and so is this list. */
export const DIALOGS: Record<Screen, () => Promise<ComponentType<DialogProps>>> = {
  'new-game': async () => (await import('../features/new-game/new-game-dialog.tsx')).NewGameDialog,
  menu: async () => (await import('../features/menu/menu-dialog.tsx')).MenuDialog,
  games: async () => (await import('../features/more-games/games-dialog.tsx')).GamesDialog,
  'your-games': async () =>
    (await import('../features/your-games/your-games-dialog.tsx')).YourGamesDialog,
  pause: async () => (await import('../features/progress/pause-dialog.tsx')).PauseDialog,
  'show-me': async () => (await import('../features/hints/show-me-dialog.tsx')).ShowMeDialog,
  share: async () => (await import('../features/share/share-dialog.tsx')).ShareDialog,
  'set-up': async () => (await import('../features/set-up/set-up-dialog.tsx')).SetUpDialog,
  edit: async () => (await import('../features/set-up/open-editor.ts')).EditGame,
  draft: async () => (await import('../features/set-up/open-editor.ts')).OpenDraft,
  help: async () => (await import('../features/help/help-dialog.tsx')).HelpDialog,
  article: async () => (await import('../features/help/article-dialog.tsx')).ArticleDialog,
  daily: async () => (await import('../features/daily/daily-dialog.tsx')).DailyDialog,
  puzzles: async () => (await import('../features/puzzles/puzzles-dialog.tsx')).PuzzlesDialog,
  casino: async () => (await import('../features/casino/casino-dialog.tsx')).CasinoDialog,
  statistics: async () =>
    (await import('../features/statistics/statistics-dialog.tsx')).StatisticsDialog,
  settings: async () => (await import('../features/settings/settings-dialog.tsx')).SettingsDialog,
  moves: async () => (await import('../features/moves/moves-dialog.tsx')).MovesDialog,
  data: async () => (await import('../features/data/data-dialog.tsx')).DataDialog,
};
