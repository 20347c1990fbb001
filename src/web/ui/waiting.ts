import { effect } from '@preact/signals';

export function sleep(ms = 0): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Resolves as soon as something that signals tell is so. */
export function until(isSo: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    effect(function (this: { dispose(): void }) {
      if (!isSo()) return;
      this.dispose();
      resolve();
    });
  });
}
