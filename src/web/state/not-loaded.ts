import type { Message } from './live-game.ts';

/** A browser may remember that a script failed to load, until the page is loaded again. */
export const NOT_LOADED: Message = {
  text: 'That could not be loaded. Check your connection, and reload.',
  actions: [{ name: 'Reload', act: () => location.reload() }],
};
