import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FLOOR } from '../../../build/browser-floor.ts';
import { readBuild } from '../../browser/host.ts';
import { lackingInScript } from './floor/scripts.ts';
import { lackingInStyles } from './floor/styles.ts';

/** What the build may use though an old browser lacks it, and why that does no harm. */
const EXCUSED = Object.fromEntries(
  Object.entries({
    'the name of something else': ['.bytes', '.locale', '.controller', '.role', '.config'],
    'used only where it is found': [
      'navigator.share',
      'navigator.canShare',
      '.moveBefore',
      'Symbol.dispose',
    ],
    'a phone has no pointer': ['cursor: default', 'cursor: pointer', 'cursor: grabbing'],
    'lacking only outside a grid': [
      'align-content: start',
      'place-items: start',
      'place-items: end',
    ],
    'turns off what such a browser does not do': [
      '-webkit-tap-highlight-color',
      '-webkit-touch-callout',
      'text-size-adjust',
      'forced-color-adjust',
    ],
    'only a nicety': ['text-wrap', 'scrollbar-color', 'overscroll-behavior'],
  }).flatMap(([reason, names]) => names.map((name) => [name, reason])),
);

function lackingInBuild(extension, check) {
  const files = [...readBuild()].filter(([path]) => path.endsWith(extension));
  expect(files.length).toBeGreaterThan(5);
  // Many scripts are the same in every language.
  const paths = new Map(files.map(([path, file]) => [String(file), path]));
  return [...paths].flatMap(([text, path]) =>
    check(text)
      .filter((name) => !EXCUSED[name])
      .map((name) => `${name} in ${path}`),
  );
}

test('the built scripts use nothing that the oldest browsers lack', () => {
  expect(lackingInBuild('.js', lackingInScript)).toEqual([]);
});

test('nor do the built styles', () => {
  expect(lackingInBuild('.css', lackingInStyles)).toEqual([]);
});

test.each([
  ['cards.toReversed()', '.toReversed'],
  ['pile.role = "button"', '.role'],
  ['Object.groupBy(cards, suitOf)', 'Object.groupBy'],
  ['AbortSignal.timeout(1)', 'AbortSignal.timeout'],
  ['requestIdleCallback(deal)', 'requestIdleCallback'],
  ['/(?<=a)b/.test(text)', 'lookbehind'],
])('the check finds %s', (code, name) => {
  expect(lackingInScript(`cards.findLast(isUp); ${code}`)).toEqual([name]);
});

test.each([
  ['a { color: oklch(0.4 0.1 161) }', 'oklch()'],
  ['a { color: color-mix(in srgb, red, blue) }', 'color-mix()'],
  ['@media (width >= 30rem) { a { top: 0 } }', 'media range'],
  ['a:has(b) { top: 0 }', ':has'],
  ['a { translate: 1px }', 'translate'],
  ['a { height: 100dvh }', '100dvh'],
  ['a { overflow: clip }', 'overflow: clip'],
])('the check finds %s, unless it is guarded', (css, name) => {
  expect(lackingInStyles(css)).toEqual([name]);
  expect(lackingInStyles(`@supports (top: 0) { ${css} }`)).toEqual([]);
});

test('the README states the same floor', () => {
  const { ios_saf, chrome, samsung, firefox } = FLOOR;
  expect(readFileSync('README.md', 'utf8')).toContain(
    `iOS ${ios_saf}, Chrome ${chrome}, Samsung Internet ${samsung} and Firefox ${firefox}`,
  );
});
