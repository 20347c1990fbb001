import type { Browser, Page } from '@playwright/test';

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** In microseconds. */
  readonly ts: number;
  readonly dur?: number;
  readonly args?: { readonly data?: Partial<EventTiming> };
}

/** In milliseconds. */
interface EventTiming {
  readonly type: string;
  readonly timeStamp: number;
  readonly duration: number;
}

/** In milliseconds. */
export interface Timings {
  /** Each task on the page's main thread. */
  readonly tasks: number[];
  /** From each lift of the finger to the next frame on the screen: Event Timing's duration, unrounded. */
  readonly responses: number[];
}

export async function trace(page: Page, act: () => Promise<void>): Promise<Timings> {
  const browser = page.context().browser() as Browser;
  const categories = [
    'disabled-by-default-devtools.timeline',
    'devtools.timeline',
    'blink.user_timing',
  ];
  await browser.startTracing(page, { categories });
  await page.evaluate(() => void performance.mark('on the main thread'));
  await act();
  const events: TraceEvent[] = JSON.parse(`${await browser.stopTracing()}`).traceEvents;
  const main = events.find((event) => event.name === 'on the main thread');
  // What comes before the mark is the start of the tracing itself.
  const own = events.filter(
    ({ pid, tid, ts }) => pid === main?.pid && tid === main.tid && ts > main.ts,
  );
  const tasks = own.flatMap(({ name, dur = 0 }) => (name === 'RunTask' ? dur / 1000 : []));
  const inputs = own.flatMap(({ name, args }) => (name === 'EventTiming' && args?.data) || []);
  // A tap's click has the time of its lift, and may be painted later.
  const responses = inputs
    .filter(({ type }) => type === 'pointerup')
    .map((lift) => inputs.filter(({ timeStamp }) => timeStamp === lift.timeStamp))
    .map((tap) => Math.max(...tap.map(({ duration = 0 }) => duration)));
  if (responses.length === 0) throw new Error('The trace holds no tap on the page');
  return { tasks, responses };
}
