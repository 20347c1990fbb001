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

export default defineConfig({
  testDir: 'test/browser',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  projects: [
    { name: 'usual', grep: /@usual/ },
    { name: 'long', grepInvert: /@usual/ },
  ],
  use: {
    viewport: { width: 1280, height: 800 },
    launchOptions: {
      executablePath: findBrowser(),
      args: ['--disable-gpu', `--disable-features=${[...UNSEEN, ...CHATTY]}`],
    },
    actionTimeout: 45_000,
    reducedMotion: 'reduce',
    // Only the offline tests want the whole build copied into the browser's cache.
    serviceWorkers: 'block',
  },
});
