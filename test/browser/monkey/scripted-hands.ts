import { Hands } from './hands.ts';

/** Runs in the page. Each event has a task of its own, and stands in for what the browser would do. */
async function perform(events) {
  const { port1, port2 } = new MessageChannel();
  for (const { key, stage, isFinger, point } of events) {
    if (key) {
      const focused = document.activeElement;
      const event = new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true });
      const isUnused = focused.dispatchEvent(event);
      if (isUnused && key === 'Enter' && focused.matches('button')) focused.click();
      if (isUnused && key === 'Escape') document.querySelector('dialog[open]')?.close();
    } else {
      if (stage === 'down') window.pressed = document.elementFromPoint(point.x, point.y);
      const target = window.pressed?.closest('.table') ?? window.pressed;
      const where = { clientX: point.x, clientY: point.y, bubbles: true, cancelable: true };
      const pointer = { pointerId: 99, pointerType: isFinger ? 'touch' : 'mouse', isPrimary: true };
      // The card that was pressed may have left the page since.
      const receiver = target?.isConnected ? target : document.querySelector('.table');
      receiver.dispatchEvent(new PointerEvent(`pointer${stage}`, { ...where, ...pointer }));
      if (stage === 'up' && !receiver.closest(':disabled')) {
        receiver.dispatchEvent(new MouseEvent('click', { ...where, detail: 1 }));
      }
    }
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
  }
}

/**
 * Makes its events inside the page. The browser draws a frame after every real event, so these
 * cost far less, and crowd many moves into one frame.
 */
export class ScriptedHands extends Hands {
  pointer(isFinger, stage, point) {
    this.sent.push({ isFinger, stage, point });
  }

  press(key) {
    this.sent.push({ key });
  }

  async rest() {
    if (this.sent.length > 0) await this.run(perform, this.sent.splice(0));
  }
}
