import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, CDPSession, Page } from '@playwright/test';

export const SLOWDOWN = 4;
const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, hasTouch: true };
const DRAG_STEPS = 12;

/** A game that ends in a win. */
export const WIN: { deal: number; rules: string; moves: string[] } = JSON.parse(
  readFileSync(new URL('../../test/fixtures/wins.jsonl', import.meta.url), 'utf8').split(
    '\n',
  )[0] as string,
);

interface Point {
  readonly x: number;
  readonly y: number;
}

/** A newcomer on a phone. It uses none of Playwright's locators, whose work would count as the page's. */
export class Visitor {
  readonly page: Page;
  readonly devtools: CDPSession;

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
    await this.page.touchscreen.tap(x, y);
  }

  /** Lifts a card and carries it to a pile, without letting go. */
  async carry(card: string, pile: string): Promise<void> {
    const from = await this.find(`[data-card="${card}"]`);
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
  }

  /** Makes a written move of Canfield. */
  async play(move: string): Promise<void> {
    const [card, target] = move.split('-');
    if (!card || !target) return this.tap('[data-pile="stock"]');
    await this.settle();
    await this.carry(card, target === 'f' ? `f${card[1]}` : target);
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
