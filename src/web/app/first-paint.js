// Runs inside the page, before anything is drawn, and in browsers too old for the rest: so ES5.
(function () {
  var root = document.documentElement;

  // Served without its last slash, the page would look for its files one folder up.
  if (location.protocol !== 'file:' && !/(\/|\/index|\.html?)$/.test(location.pathname)) {
    history.replaceState(null, '', location.pathname + '/' + location.search + location.hash);
  }

  /** Shows one of the page's messages in place of the others, unless the game has started. */
  function say(id) {
    var start = document.getElementById('start');
    if (!start && document.readyState === 'loading') {
      document.addEventListener('DOMContentLoaded', say.bind(null, id));
    }
    var shown = root.getAttribute('data-stopped') || id;
    var messages = start ? start.querySelectorAll('[id]') : [];
    for (var at = 0; at < messages.length; at++) messages[at].hidden = messages[at].id !== shown;
  }

  /** The game's own script then leaves the message up. */
  function stop(id) {
    if (!root.hasAttribute('data-stopped')) root.setAttribute('data-stopped', id);
    say(id);
  }

  // The newest of what the game needs, in each family of browsers.
  if (!(window.HTMLDialogElement && window.structuredClone && [].findLast)) stop('start-too-old');
  if (location.protocol === 'file:') stop('start-unserved');
  addEventListener(
    'error',
    function (event) {
      if (event.target.rel === 'stylesheet') stop('start-failed');
      else if (event.target === window || event.target.type === 'module') say('start-failed');
    },
    true
  );
  addEventListener('unhandledrejection', say.bind(null, 'start-failed'));

  // The saved settings take too long to read: appearance.ts leaves a copy of these two.
  try {
    var look = JSON.parse(localStorage.getItem('canfield-look'));
    var isLight = look.theme === 'device' && matchMedia('(prefers-color-scheme: light)').matches;
    root.setAttribute('data-theme', isLight ? 'light' : look.theme);
    root.setAttribute('data-felt', look.felt);
  } catch (_) {
    // A first visit, or storage is blocked: the default look is right.
  }

  // A browser takes longer to open a large store. Any question starts it, while the game's script loads.
  try {
    indexedDB.databases().catch(function () {});
  } catch (_) {
    // The game says so if storage is blocked.
  }
})();
