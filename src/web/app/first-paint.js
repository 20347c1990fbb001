// Runs inside the page, before anything is drawn, and in browsers too old for the rest: so ES5.
(function () {
  var root = document.documentElement;
  var isServed = location.protocol !== 'file:';

  // Served without its last slash, the page would look for its files one folder up.
  if (isServed && !/(\/|\/index|\.html?)$/.test(location.pathname)) {
    history.replaceState(null, '', location.pathname + '/' + location.search + location.hash);
  }

  // The article gives way to the table.
  root.setAttribute('data-scripted', '');

  /** Storage may be blocked. */
  function stored(storage, key, value) {
    try {
      if (value) window[storage].setItem('canfield-' + key, value);
      return window[storage].getItem('canfield-' + key);
    } catch (_) {
      return value;
    }
  }

  // The saved settings take too long to read: appearance.ts leaves a copy of what is needed here.
  var look = {};
  try {
    look = JSON.parse(stored('localStorage', 'look')) || look;
  } catch (_) {
    // It is damaged, and the default look will do.
  }
  var isLight = look.theme === 'device' && matchMedia('(prefers-color-scheme: light)').matches;
  if (look.theme) root.setAttribute('data-theme', isLight ? 'light' : look.theme);
  if (look.felt) root.setAttribute('data-felt', look.felt);

  var isRoot = root.getAttribute('data-root') === './';
  var game = root.getAttribute('data-game');
  var isAsked = /[?&]lang=en/.test(location.search);
  // The installed app starts at this fragment.
  var isApp = isRoot && location.hash === '#app';
  if (isApp && look.game) history.replaceState(null, '', '?game=' + look.game);

  var here = location.pathname.replace(/[^/]*$/, '');

  /** Looks for the site's root, from this folder up. `found` gets nothing if there is none. */
  function findRoot(folder, found) {
    var probe = new Image();
    probe.onload = found.bind(null, location.origin + folder);
    probe.onerror = function () {
      if (folder === '/') found();
      else findRoot(folder.replace(/[^/]*\/$/, ''), found);
    };
    probe.src = location.origin + folder + 'icons/any-192.png';
  }

  /** Some hosts answer a wrong address with the root's page. Goes on to `next` only at the true root. */
  function checkRoot(next) {
    findRoot(here, function (address) {
      if (!address) say('start-failed');
      else if (address !== location.origin + here) location.replace(address + '404.html');
      else if (next) next();
    });
  }

  /** Goes to the same page in a language's own folder. */
  function leaveFor(language) {
    var page = isRoot ? language : '../' + language + '/' + game;
    function leave() {
      location.replace(page + '/' + location.search + location.hash);
    }
    // Or it might go on to de/de/de/ without end.
    if (isRoot && here.slice(-language.length - 2) === '/' + language + '/') checkRoot(leave);
    else leave();
  }

  // Only English pages list them.
  var languages = (root.getAttribute('data-languages') || '').split(' ');
  var wanted =
    stored('sessionStorage', 'language', isAsked && 'en') ||
    stored('localStorage', 'language') ||
    (isApp && look.language) ||
    (navigator.languages || [])
      .map(function (tag) {
        return tag.split('-')[0];
      })
      .filter(function (id) {
        return languages.indexOf(id) >= 0;
      })[0];

  // 404.html is served at any depth, and has its words in every language.
  if (root.id === 'not-found') {
    var words = document.getElementById(wanted) || document.getElementById(languages[0]);
    document.getElementById(languages[0]).hidden = true;
    words.hidden = false;
    root.lang = words.lang;
    document.title = words.querySelector('h1').textContent;
    return findRoot(here, function (address) {
      if (address) words.querySelector('a').href = address;
    });
  }

  // The root has no language of its own, and nor has a shared link, which names its page's game.
  var isChoosing = isServed && (isRoot || location.search.indexOf('?game=' + game) === 0);
  if (isChoosing && languages.indexOf(wanted) > 0) return leaveFor(wanted);
  // The service worker marks the root so when it lacks the English scripts, which the host may have replaced.
  if (root.hasAttribute('data-unkept')) return leaveFor(languages[0]);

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
  if (!isServed) stop('start-unserved');
  addEventListener(
    'error',
    function (event) {
      if (event.target.type === 'module' && isRoot && isServed) checkRoot();
      if (event.target.rel === 'stylesheet') stop('start-failed');
      else if (event.target === window || event.target.type === 'module') say('start-failed');
    },
    true
  );
  addEventListener('unhandledrejection', say.bind(null, 'start-failed'));

  function add(name, properties) {
    var element = document.createElement(name);
    for (var key in properties) element[key] = properties[key];
    document.head.appendChild(element);
  }

  // A built page holds its scripts back until here. The first one imports the rest.
  var scripts = (root.getAttribute('data-scripts') || '').split(' ');
  if (scripts[0]) add('script', { type: 'module', src: scripts[0] });
  for (var at = 1; at < scripts.length; at++)
    add('link', { rel: 'modulepreload', href: scripts[at] });

  // A browser takes longer to open a large store. Any question starts it, while the game's script loads.
  try {
    indexedDB.databases().catch(function () {});
  } catch (_) {
    // The game says so if storage is blocked.
  }
})();
