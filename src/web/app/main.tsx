import { nextTask } from '../ui/later.ts';
import 'virtual:felt-colours.css';
import '../styles/index.css';
import { computed, signal } from '@preact/signals';
import { render } from 'preact';
import { parseSettings } from '../../formats/settings.ts';
import { offerGuides } from '../features/guide/offer.ts';
import { takeGamesAddress } from '../state/address.ts';
import { gradeAround } from '../state/dealer.ts';
import { keepInStep } from '../state/keep-in-step.ts';
import { openAddress } from '../state/opening.ts';
import { keepArticle } from '../state/own-article.ts';
import type { Services } from '../state/services.ts';
import { createStore } from '../state/store.ts';
import { Archive } from '../storage/archive.ts';
import { EXERCISE, SETTING_UP, tabStorage } from '../storage/web-storage.ts';
import { preloadCourts } from '../table/face.ts';
import { guardSecondTaps } from '../ui/second-tap.ts';
import { sleep, until } from '../ui/waiting.ts';
import { App } from './app.tsx';
import { followAppearance } from './appearance.ts';
import { drawCardsFirst } from './cards-first.ts';
import { dialogOpener } from './screens.tsx';
import { listenForShortcuts } from './shortcuts.ts';

/** By then even a slow phone has loaded and dealt, and a visitor who only looks gets the whole game too. */
const QUIET_MS = 5000;

async function start(): Promise<void> {
  /** Before the game on the table rewrites it. */
  const query = location.search + location.hash;
  const archive = await Archive.open();
  // A script that first-paint.js has added does not wait for the rest of the page.
  if (document.readyState === 'loading')
    await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
  const settings = parseSettings(await archive.settings());
  const asksForGames = takeGamesAddress();
  const store = createStore(archive, settings, await openAddress(archive, location, settings));
  keepInStep(store);
  offerGuides(store);

  followAppearance(store);
  drawCardsFirst();
  guardSecondTaps();
  const open = dialogOpener(store);
  const services: Services = { ...store, table: signal(), open };
  const article = document.getElementById('article') as HTMLElement;
  const waiting = [...document.body.childNodes];
  try {
    document.body.replaceChildren();
    render(<App {...services} />, document.body);
  } catch (error) {
    // first-paint.js hears of the error, and has these say so.
    document.body.replaceChildren(...waiting);
    throw error;
  }
  listenForShortcuts(services);
  if (asksForGames) open('your-games');
  // A link that differs from this page's address only after its "#" does not load the page again.
  addEventListener('hashchange', () => {
    if (takeGamesAddress()) open('your-games');
    else if (/(moves|position)=/.test(location.hash)) location.reload();
  });
  reopen(services, query).catch(() => store.notices.fail());
  keepArticle(article, store);
  preloadCourts();
  void loadTheRest(services);
  store.inPlay.followSession(() => void gradeAround(store.inPlay).catch(() => {}));
}

/** Once that cannot hold up the first move: the coach, ready for most first hints, and the game for offline play. */
async function loadTheRest(services: Services): Promise<void> {
  const { inPlay, coach } = services;
  const { session } = inPlay;
  // With no service worker, as on plain HTTP, the game still plays online.
  const controller = import.meta.env.PROD ? navigator.serviceWorker?.controller : undefined;
  await Promise.race([sleep(QUIET_MS), until(() => inPlay.session !== session)]);
  await nextTask();
  computed(() => inPlay.session.opening.game).subscribe((game) => coach.warmUp(game));
  await Promise.allSettled([
    import('../features/offline/keeping-advice.ts').then((it) => it.adviseOnKeeping(services)),
    controller !== undefined &&
      import('../features/offline/updates.ts').then((it) =>
        it.followReleases(services, controller),
      ),
  ]);
}

/** Goes back to the editor or the exercise that this tab had open. */
async function reopen(services: Services, query: string): Promise<void> {
  const editor = tabStorage.get(SETTING_UP);
  if (editor)
    await (await import('../features/set-up/open-editor.ts')).reopenEditor(services, editor);
  if (tabStorage.get(EXERCISE))
    await (await import('../state/puzzles.ts')).resumeExercise(services, query);
}

if (!document.documentElement.dataset.stopped) void start();
