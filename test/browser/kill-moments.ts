// When the browser is killed. Each starts the action, waits for its moment, and describes it.
import { setTimeout as sleep } from 'node:timers/promises';

const LONGEST_DELAY_MS = 2000;

/** Delays are spread evenly in ratio, to fall before, within and after the save on any machine. */
async function pause(random) {
  const delay = Math.round(LONGEST_DELAY_MS ** (random(1000) / 1000));
  await sleep(delay);
  return delay;
}

async function afterSending(_page, act, random) {
  act().catch(() => {});
  return `${await pause(random)} ms after it was sent`;
}

async function afterHandling(_page, act, random) {
  await act();
  return `${await pause(random)} ms after the page took it`;
}

/**
 * No timer would reliably hit this, so an alert holds the page just before one of the writes. A
 * plain move makes only two, and then the third is the clock's.
 */
async function betweenWrites(page, act, random) {
  const allowed = 1 + random(2);
  await page.evaluate((writes) => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...given) {
      if (writes-- === 0) alert('held');
      return put.apply(this, given);
    };
  }, allowed);
  const held = page.waitForEvent('dialog');
  act().catch(() => {});
  await held;
  return `after write ${allowed}`;
}

export const MOMENTS = [betweenWrites, afterHandling, afterSending, afterHandling];
