// Runs before anything is drawn, so that the page never flashes in the wrong colours. The saved
// settings take too long to read: comfort/appearance.ts leaves a copy of these two for it.
try {
  const { theme, felt } = JSON.parse(localStorage.getItem('canfield-look'));
  const prefersLight = matchMedia('(prefers-color-scheme: light)').matches;
  const shown = theme === 'device' && prefersLight ? 'light' : theme;
  Object.assign(document.documentElement.dataset, { theme: shown, felt });
} catch {
  // A first visit, or storage is blocked: the default look is right.
}

// A browser takes longer to open a large store. Any question starts it, while the game's script loads.
try {
  indexedDB.databases().catch(() => {});
} catch {
  // The game says so if storage is blocked.
}
