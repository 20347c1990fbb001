// Makes sure that the browser tests have a Chromium. With --all it installs a Firefox and a WebKit
// too, where it can.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findBrowser, findFirefox, findWebKit } from './find-browser.js';

function run(command) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, { env, shell: true, stdio: 'inherit' }).status === 0;
}

const hasChromium = () => findBrowser() !== undefined || existsSync(chromium.executablePath());

/** Each package comes with the check that says it is not needed. */
function installFromDebian(packages) {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return;
  if (Object.values(packages).every((isThere) => isThere()) || !run('apt-get update -qq')) return;
  for (const [name, isThere] of Object.entries(packages)) {
    if (isThere()) continue;
    console.log(`Installing ${name}…`);
    run(`apt-get install -y -qq --no-install-recommends ${name}`);
  }
}

const others = { 'firefox-esr': findFirefox, 'webkit2gtk-driver xvfb': findWebKit };

try {
  installFromDebian({
    // The smaller package, where the release has it.
    'chromium-headless-shell': hasChromium,
    chromium: hasChromium,
    ...(process.argv.includes('--all') && others),
  });
  if (!hasChromium() && !run('npx playwright install chromium')) {
    throw new Error('Chromium could not be installed. Install it, or set CANFIELD_BROWSER.');
  }
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
