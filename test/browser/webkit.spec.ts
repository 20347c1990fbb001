// Playwright drives only its own builds of WebKit, so this test speaks WebDriver to WebKitGTK.
import { writeFile } from 'node:fs/promises';
import { findWebKit } from '../../scripts/find-browser.js';
import { test } from './hosted.ts';
import { startScreen } from './screen.ts';
import { need, playShortGame } from './short-game.ts';

const executable = findWebKit();

/** As much of a page and a mouse as the short game uses. */
function controlsOf(driver) {
  const act = (add) => add(driver.actions({ async: true })).perform();
  const at = ({ x, y }) => ({ x: Math.round(x), y: Math.round(y), duration: 0 });
  const evaluate = (script, ...values) => driver.executeScript(script, ...values);
  const isThere = (selector) => document.querySelector(selector) !== null;
  return {
    page: {
      evaluate,
      goto: (address) => driver.get(address),
      waitForSelector: (selector) =>
        driver.wait(() => evaluate(isThere, selector), 60_000, selector),
    },
    pointer: {
      down: (point) => act((mouse) => mouse.move(at(point)).press()),
      move: (point) => act((mouse) => mouse.move(at(point))),
      up: () => act((mouse) => mouse.release()),
      tap: (point) => act((mouse) => mouse.move(at(point)).click()),
    },
    press: (key) => act((keyboard) => keyboard.sendKeys(key)),
  };
}

test('in WebKit: a drag, a hint, a reload, and all again offline', async ({ host }, info) => {
  need(executable, 'No WebKitWebDriver or no Xvfb was found');
  test.slow();
  const { Builder } = await import('selenium-webdriver');
  const { default: remote } = await import('selenium-webdriver/remote/index.js');
  const { default: getPort } = await import('get-port');
  const [screen, port] = [await startScreen(), await getPort()];
  const service = new remote.DriverService(executable, {
    port,
    loopback: true,
    args: [`--port=${port}`],
    env: { ...process.env, DISPLAY: screen.display, HOME: info.outputPath() },
  });
  try {
    const driver = await new Builder()
      .usingServer(await service.start())
      .withCapabilities({ browserName: 'MiniBrowser' })
      .build();
    try {
      await playShortGame(host, controlsOf(driver));
    } finally {
      await writeFile(info.outputPath('last.png'), await driver.takeScreenshot(), 'base64');
      await driver.quit();
    }
  } finally {
    await service.kill();
    screen.stop();
  }
});
