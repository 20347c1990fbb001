import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/find-browser.js';

/** Chromium builds these for every window, at more cost than most tests have. */
const UNSEEN = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'SpareRendererForSitePerProcess'];
/** Our list replaces Playwright's, so it repeats what keeps the browser quiet and off the network. */
const CHATTY = [
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

/** What `npm test` has no time for: tests with the tag, and these whole files. */
const LONG =
  /@long|(comfort|double-taps|monkey|other-devices|small-screens|text-fit|updates|webkit)\.spec/;

export default defineConfig({
  testDir: 'test/browser',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  projects: [
    { name: 'usual', grepInvert: LONG },
    { name: 'long', grep: LONG },
  ],
  use: {
    viewport: { width: 1280, height: 800 },
    launchOptions: {
      executablePath: findBrowser(),
      args: ['--disable-gpu', `--disable-features=${[...UNSEEN, ...CHATTY]}`],
    },
    actionTimeout: 45_000,
    screenshot: 'only-on-failure',
    // Only the offline tests want the whole build copied into the browser's cache.
    serviceWorkers: 'block',
  },
});
