const KEY_CODES = {
  Tab: 9,
  Enter: 13,
  Escape: 27,
  ' ': 32,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
};
const TOUCHES = { down: 'touchStart', move: 'touchMove', up: 'touchEnd', cancel: 'touchCancel' };
const CLICKS = {
  down: 'mousePressed',
  move: 'mouseMoved',
  up: 'mouseReleased',
  cancel: 'mouseReleased',
};

/** Sends real input without waiting for the page, as fast as a hand could and faster. */
export class Hands {
  sent = [];

  constructor(devtools) {
    this.devtools = devtools;
  }

  /** `stage` is down, move, up or cancel. */
  pointer(isFinger, stage, point) {
    const isDown = stage === 'down' || stage === 'move';
    if (isFinger) {
      this.send('dispatchTouchEvent', { type: TOUCHES[stage], touchPoints: isDown ? [point] : [] });
    } else {
      const button = { button: 'left', buttons: Number(isDown), clickCount: 1 };
      this.sent.push(this.click({ type: CLICKS[stage], ...point, ...button }));
    }
  }

  /** Chromium now and then fails to deliver a mouse event. The button must not stay down for that. */
  async click(event) {
    const send = (fields) => this.devtools.send('Input.dispatchMouseEvent', fields);
    await send(event).catch(async (error) => {
      if (!error.message.endsWith('Internal error')) throw error;
      await new Promise((done) => setTimeout(done, 200));
      await send({ ...event, type: CLICKS.up, buttons: 0 });
    });
  }

  tap(isFinger, point) {
    this.pointer(isFinger, 'down', point);
    this.pointer(isFinger, 'up', point);
  }

  press(key) {
    const event = { key, windowsVirtualKeyCode: KEY_CODES[key] ?? key.toUpperCase().charCodeAt(0) };
    const text = key === 'Enter' ? '\r' : key.length === 1 ? key : undefined;
    this.send('dispatchKeyEvent', { type: text ? 'keyDown' : 'rawKeyDown', text, ...event });
    this.send('dispatchKeyEvent', { type: 'keyUp', ...event });
  }

  /** Resolves when the page has had every event. */
  async rest() {
    await Promise.all(this.sent.splice(0));
  }

  /** Calls an async function in the page. Playwright's own way is slow with so many values. */
  async run(work, argument) {
    const expression = `(${work})(${JSON.stringify(argument)}).then(JSON.stringify)`;
    const answer = await this.devtools.send('Runtime.evaluate', { expression, awaitPromise: true });
    if (answer.exceptionDetails) throw new Error(answer.result.description);
    return JSON.parse(answer.result.value ?? 'null');
  }

  send(command, event) {
    this.sent.push(this.devtools.send(`Input.${command}`, event));
  }
}
