import { setTimeout as sleep } from 'node:timers/promises';
import MersenneTwister from 'mersenne-twister';
import { devtoolsOf } from '../devices.ts';
import { ACTIONS, moveAndReload } from './actions.ts';
import { Hands } from './hands.ts';
import { ScriptedHands } from './scripted-hands.ts';
import { faultIn, look, positionOf } from './sight.ts';

const LONGEST_BURST = 80;
const REAL_BURSTS_ONE_IN = 8;
const PATIENCE_MS = 20_000;
const TICKETS = Object.entries(ACTIONS).flatMap(([name, [weight]]) => Array(weight * 2).fill(name));

/** Runs in the page. Its deals follow the seed too, and no link leads the monkey away. */
function prepare(seed) {
  let state = seed + Number(sessionStorage.visits ?? 0) * 7919;
  sessionStorage.visits = Number(sessionStorage.visits ?? 0) + 1;
  Math.random = () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
  addEventListener(
    'click',
    (event) => event.target.closest?.('a[href^=http]') && event.preventDefault(),
  );
}

/** Plays wildly in bursts. The seed decides what it does, though not how fast the page answers. */
export class Monkey {
  /** The names of its actions so far. */
  done = [];
  /** Each different state in which it has found the table. */
  seen = new Set();

  static async on(page, seed) {
    await page.addInitScript(prepare, seed);
    const devtools = await devtoolsOf(page);
    const [hands, scripted] = [new Hands(devtools), new ScriptedHands(devtools)];
    return Object.assign(new Monkey(), {
      page,
      dice: new MersenneTwister(seed),
      hands,
      real: hands,
      scripted,
    });
  }

  random = () => this.dice.random_int() / 2 ** 32;
  pick = (items) => items[Math.floor(this.random() * items.length)];
  oneIn = (count) => this.random() * count < 1;

  async look() {
    await this.hands.rest();
    this.sight = await this.hands.run(look);
    return this.sight;
  }

  async play(actions) {
    // A swipe across a dialog could otherwise go back to the page before.
    await this.hands.devtools.send('Page.resetNavigationHistory');
    await this.check();
    for (let bursts = 0; this.done.length < actions; bursts++) {
      if (this.oneIn(40)) {
        this.done.push('moveAndReload');
        await moveAndReload(this);
        await this.check();
      }
      if (bursts % REAL_BURSTS_ONE_IN > 0) this.hands = this.scripted;
      for (let left = this.random() * LONGEST_BURST; left > 0; left--) {
        const name = this.pick(TICKETS);
        this.done.push(name);
        await ACTIONS[name][1](this);
      }
      await this.hands.rest();
      this.hands = this.real;
      await this.check(this.oneIn(6));
    }
  }

  /** Closes whatever covers the table, and waits for it to match the stored game. */
  async check(atRest = false) {
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
      const sight = await this.look();
      const fault =
        faultIn(sight) ?? (atRest && !sight.isStill ? 'the cards never land' : undefined);
      if (!fault) break;
      if (Date.now() > deadline) {
        const story = `action ${this.done.length}, after ${this.done.slice(-LONGEST_BURST).join(' ')}`;
        throw new Error(`At ${story}: ${fault}\n${JSON.stringify(sight.saved)}`);
      }
      if (sight.isCovered) this.hands.press('Escape');
      else await sleep(sight.isStill ? 20 : 120);
    }
    this.settled = this.sight;
    this.position = positionOf(this.sight);
    const { game, deal, turns, played } = this.sight.saved;
    this.seen.add(`${game} ${deal} ${turns.slice(0, played)}`);
  }
}
