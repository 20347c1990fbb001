import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, CDPSession, Page } from '@playwright/test';
import type { TableGame } from '../../src/handling/table-game.ts';
import { isSameMove, type Move } from '../../src/rules/game.ts';
import { type Location, locate, type Position } from '../../src/rules/position.ts';
import { sceneOf } from '../../src/web/state/scene-of.ts';
import { tapMove } from '../../src/web/table/scene.ts';

export const SLOWDOWN = 4;
const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, hasTouch: true };
const DRAG_STEPS = 12;
const TAP_MS = 60;
/** A sooner tap in the same place would not count. */
const DOUBLE_TAP_MS = 400;
const ANSWER_MS = 150;

interface Point {
  readonly x: number;
  readonly y: number;
}

/** A newcomer on a phone. It uses none of Playwright's locators, whose work would count as the page's. */
export class Visitor {
  readonly page: Page;
  readonly devtools: CDPSession;
  private tappedAt = 0;

  private constructor(page: Page, devtools: CDPSession) {
    this.page = page;
    this.devtools = devtools;
  }

  static async arrive(browser: Browser, slowdown = SLOWDOWN): Promise<Visitor> {
    const page = await browser.newPage({ ...PHONE, isMobile: true });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    await devtools.send('Performance.enable');
    return new Visitor(page, devtools);
  }

  async open(address: string): Promise<void> {
    await this.page.goto(address);
    await this.find('[data-card]');
  }

  /** Waits for an element whose name or text starts so, and gives a point on it that shows. */
  async find(selector: string, name = ''): Promise<Point> {
    for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(30)) {
      const point = await this.page.evaluate(
        ([wanted, start]) => {
          const found = [...document.querySelectorAll(wanted)].find((element) =>
            (element.ariaLabel ?? element.textContent).trim().startsWith(start),
          );
          if (found?.closest('dialog')) found.scrollIntoView({ block: 'nearest' });
          const box = found?.getBoundingClientRect();
          const down = found?.matches('.card:not(:last-child)') ? 0.05 : 0.5;
          return box && { x: box.x + box.width / 2, y: box.y + box.height * down };
        },
        [selector, name] as const,
      );
      if (point) return point;
    }
    throw new Error(`The page never showed ${selector} ${name}`);
  }

  async tap(selector: string, name = ''): Promise<void> {
    await this.find(selector, name);
    await this.settle();
    const { x, y } = await this.find(selector, name);
    await sleep(this.tappedAt + DOUBLE_TAP_MS - Date.now());
    await this.devtools.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x, y }],
    });
    await sleep(TAP_MS);
    await this.letGo();
    this.tappedAt = Date.now();
  }

  /** Lifts the card that a selector finds and carries it to a pile, without letting go. */
  async carry(card: string, pile: string): Promise<void> {
    const from = await this.find(card);
    const to = await this.find(`[data-pile="${pile}"]`);
    for (let step = 0; step <= DRAG_STEPS; step++) {
      const share = step / DRAG_STEPS;
      await this.devtools.send('Input.dispatchTouchEvent', {
        type: step === 0 ? 'touchStart' : 'touchMove',
        touchPoints: [{ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }],
      });
    }
  }

  async letGo(type: 'touchEnd' | 'touchCancel' = 'touchEnd'): Promise<void> {
    await this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [] });
    // Looking at the page would hold up its answer.
    await sleep(ANSWER_MS);
  }

  /** Taps where a tap makes the move, and otherwise drags. */
  async play(table: TableGame, position: Position, move: Move): Promise<void> {
    if (move.kind === 'pile') return this.tap(`[data-pile="${move.pile}"]`);
    const from = locate(position, move.card) as Location;
    const card = `[data-pile="${from.pile}"] .card:nth-child(${from.index + 1})`;
    if (isSameMove(move, tapMove(sceneOf(table, position), from))) return this.tap(card);
    await this.settle();
    await this.carry(card, move.to);
    await this.letGo();
  }

  /** Waits until no card or dialog is moving. Asking again and again would be work for the page. */
  async settle(): Promise<void> {
    await this.page.evaluate(async () => {
      for (;;) {
        const moving = document
          .getAnimations()
          .filter(({ effect }) =>
            (effect as KeyframeEffect).target?.matches('.card, dialog, .notice'),
          );
        if (moving.length === 0) return;
        await Promise.allSettled(moving.map(({ finished }) => finished));
      }
    });
  }

  async metric(wanted: string): Promise<number> {
    const { metrics } = await this.devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === wanted)?.value ?? Number.NaN;
  }
}
