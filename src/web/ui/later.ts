// Work that can wait gets a task of its own, so that a slow phone answers a tap first. Jobs keep their order.

type Job = () => void;

/** A hidden page paints no frames. */
const LONGEST_WAIT_MS = 100;

const ready: Job[] = [];
const unpainted: Job[] = [];
/** Its messages, unlike timers, are never slowed down. */
let channel: MessageChannel | undefined;

export function later(job: Job): void {
  if (unpainted.length > 0) {
    unpainted.push(job);
    return;
  }
  channel ??= new MessageChannel();
  channel.port1.onmessage = (): void => ready.shift()?.();
  ready.push(job);
  channel.port2.postMessage(undefined);
}

/** Not before the next frame is out. */
export function afterPaint(job: Job): void {
  if (unpainted.push(job) > 1) return;
  const release = (): void => {
    clearTimeout(timer);
    cancelAnimationFrame(frame);
    for (const each of unpainted.splice(0)) later(each);
  };
  const timer = setTimeout(release, LONGEST_WAIT_MS);
  const frame = requestAnimationFrame(release);
}

export function nextTask(): Promise<void> {
  return new Promise(later);
}

export function nextPaint(): Promise<void> {
  return new Promise(afterPaint);
}

export function isWorkWaiting(): boolean {
  return ready.length + unpainted.length > 0;
}

/** No press may meet a card or a button that is out of date. */
export function catchUpBeforePresses(): void {
  const catchUp = (): void => {
    while (isWorkWaiting()) (ready.shift() ?? unpainted.shift())?.();
  };
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, catchUp, true);
}
