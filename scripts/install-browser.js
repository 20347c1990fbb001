// Makes sure that the browser tests have a Chromium.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findBrowser } from './find-browser.js';

function run(command) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, { env, shell: true, stdio: 'inherit' }).status === 0;
}

function installFromDebian() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false;
  return run('apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium');
}

try {
  if (!findBrowser() && !existsSync(chromium.executablePath())) {
    console.log('Installing Chromium…');
    if (!installFromDebian() && !run('npx playwright install chromium')) {
      throw new Error('Chromium could not be installed. Install it, or set CANFIELD_BROWSER.');
    }
  }
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
