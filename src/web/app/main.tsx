import 'virtual:felt-colours.css';
import '../styles/index.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { parseSettings } from '../../formats/settings.ts';
import { parseRules } from '../../rules/rule-sets.ts';
import { offerGuide } from '../features/guide/offer.ts';
import { prepareOffline } from '../features/offline/prepare.ts';
import { takeGamesAddress } from '../state/address.ts';
import { Hints } from '../state/hints.ts';
import { keepInStep } from '../state/keep-in-step.ts';
import { openAddress } from '../state/opening.ts';
import { keepArticle } from '../state/own-article.ts';
import { ownGameId, SETTING_UP } from '../state/own-game.ts';
import { Playback } from '../state/playback.ts';
import { createStore } from '../state/store.ts';
import { Archive } from '../storage/archive.ts';
import { preloadCourts } from '../table/face.ts';
import { guardSecondTaps } from '../ui/second-tap.ts';
import { CoachClient } from '../worker/client.ts';
import { App } from './app.tsx';
import { followAppearance } from './appearance.ts';
import { drawCardsFirst } from './cards-first.ts';

async function start(): Promise<void> {
  const archive = await Archive.open();
  // A script that first-paint.js has added does not wait for the rest of the page.
  if (document.readyState === 'loading')
    await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
  const settings = parseSettings(await archive.settings());
  const firstScreen = takeGamesAddress() ? 'your-games' : undefined;
  const store = createStore(archive, settings, await openAddress(archive, location, settings));
  keepInStep(store);
  offerGuide(store);
  // A link that differs from this page's address only after its "#" does not load the page again.
  addEventListener(
    'hashchange',
    () => /(moves|position)=/.test(location.hash) && location.reload(),
  );

  followAppearance(store);
  const coach = new CoachClient();
  const hints = new Hints(store, coach);
  drawCardsFirst();
  guardSecondTaps();
  const playback = new Playback(store, coach, hints);
  const parts = { ...store, coach, hints, playback };
  const editor = ownGameId(SETTING_UP);
  if (editor)
    import('../features/set-up/open-editor.ts')
      .then(({ reopenEditor }) => reopenEditor(parts, editor))
      .catch(() => store.notices.fail());
  const article = document.getElementById('article') as HTMLElement;
  const waiting = [...document.body.childNodes];
  try {
    document.body.replaceChildren();
    render(<App parts={parts} firstScreen={firstScreen} />, document.body);
  } catch (error) {
    // first-paint.js hears of the error, and has these say so.
    document.body.replaceChildren(...waiting);
    throw error;
  }
  keepArticle(article, store);
  preloadCourts();
  // With no service worker, as on plain HTTP, the game still plays online.
  prepareOffline(store).catch(() => {});
  // Not part of the first load, yet ready before most first hints.
  effect(() => {
    const { table, turns, opening } = store.inPlay.session;
    if (turns.length > 0) coach.warmUp(opening.game);
    if (parseRules(table.game, opening.rules).changes)
      import('../state/next-deal.ts')
        .then(({ gradeAround }) => gradeAround(store.inPlay))
        .catch(() => {});
  });
}

if (!document.documentElement.dataset.stopped) void start();
