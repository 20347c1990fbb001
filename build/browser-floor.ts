import browserslist from 'browserslist';
import browserslistToEsbuild from 'browserslist-to-esbuild';

/** The oldest version of each browser in package.json's list, by its name in browserslist. */
export const FLOOR: Readonly<Record<string, number>> = Object.fromEntries(
  // Each browser's versions come newest first, so the last entry stands.
  browserslist()
    .map((browser) => browser.split(' ') as [string, string])
    .map(([name, version]) => [name, Number.parseFloat(version)]),
);

export const BUILD_TARGET: string[] = browserslistToEsbuild();
