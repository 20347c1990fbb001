import { Hands } from './hands.ts';

/** Runs in the page. It stands in for what the browser itself would do after each event. */
async function perform(events) {
  const { port1, port2 } = new MessageChannel();
  for (const [index, { key, stage, isFinger, point }] of events.entries()) {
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
    // The page renders after every event. Only now and then may it draw a frame or hear its worker.
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      if (index % 25 === 24) port2.postMessage(0);
      else resolve();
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
