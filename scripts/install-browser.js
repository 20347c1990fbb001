// Makes sure that the browser tests have a Chromium, and a Firefox where one can be installed.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findBrowser, findFirefox } from './find-browser.js';

function run(command) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, { env, shell: true, stdio: 'inherit' }).status === 0;
}

const hasChromium = () => findBrowser() !== undefined || existsSync(chromium.executablePath());

function installFromDebian(packages) {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return;
  if (packages.length === 0 || !run('apt-get update -qq')) return;
  for (const name of packages) {
    console.log(`Installing ${name}…`);
    run(`apt-get install -y -qq --no-install-recommends ${name}`);
  }
}

try {
  installFromDebian(
    [!hasChromium() && 'chromium', !findFirefox() && 'firefox-esr'].filter(Boolean),
  );
  if (!hasChromium() && !run('npx playwright install chromium')) {
    throw new Error('Chromium could not be installed. Install it, or set CANFIELD_BROWSER.');
  }
  if (!findFirefox()) {
    console.log('The Firefox test will be skipped: install Firefox, or set CANFIELD_FIREFOX.');
  }
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
