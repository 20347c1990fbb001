import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

/**
 * The browser that CANFIELD_BROWSER names, or else a Chromium on PATH.
 * @returns {string | undefined} Undefined means that Playwright's own is to be used.
 */
export function findBrowser() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = (name) => folders.map((folder) => join(folder, name)).find(existsSync);
  const named = process.env.CANFIELD_BROWSER;
  if (!named) return NAMES.map(onPath).find(Boolean);
  const found = existsSync(named) ? named : onPath(named);
  if (!found) throw new Error(`CANFIELD_BROWSER names "${named}", which does not exist.`);
  return found;
}
