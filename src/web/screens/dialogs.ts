import type { ComponentType } from 'preact';
import type { Screen, Services } from './services.ts';

/** Each dialog is loaded when it is first opened. */
export const DIALOGS: Partial<Record<Screen, () => Promise<ComponentType<Services>>>> = {
  'new-game': async () => (await import('./new-game-dialog.tsx')).NewGameDialog,
  menu: async () => (await import('./menu-dialog.tsx')).MenuDialog,
  games: async () => (await import('../games/games-dialog.tsx')).GamesDialog,
  pause: async () => (await import('./pause-dialog.tsx')).PauseDialog,
  share: async () => (await import('./share-dialog.tsx')).ShareDialog,

  help: async () => (await import('../help/help-dialog.tsx')).HelpDialog,

  daily: async () => (await import('../daily/daily-dialog.tsx')).DailyDialog,
  casino: async () => (await import('../casino/casino-dialog.tsx')).CasinoDialog,
  statistics: async () => (await import('../statistics/statistics-dialog.tsx')).StatisticsDialog,

  settings: async () => (await import('./settings-dialog.tsx')).SettingsDialog,
  moves: async () => (await import('./moves-dialog.tsx')).MovesDialog,

  data: async () => (await import('./data/data-dialog.tsx')).DataDialog,
};
