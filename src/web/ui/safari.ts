// What Apple's browsers do with a site's data. No feature tells of it, so they are known by name.

import { isApple } from './dom.ts';

/** On an iPhone or iPad, an app on the Home Screen. It keeps its data, but cannot download a file. */
export function isHomeScreenApp(): boolean {
  return 'standalone' in navigator && navigator.standalone === true;
}

/** Safari deletes a site's data after seven days unvisited, and keeps a framed site's only until it closes. */
export function safariForgets(): 'in-a-week' | 'when-closed' | undefined {
  if (!isApple()) return undefined;
  if ([...location.ancestorOrigins].some((origin) => origin !== location.origin))
    return 'when-closed';
  const isInstalled = isHomeScreenApp() || matchMedia('(display-mode: standalone)').matches;
  return isInstalled ? undefined : 'in-a-week';
}
