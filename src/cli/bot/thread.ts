// Runs the user's player in a thread of its own, where it can be stopped and cannot spoil the output.

import { Console } from 'node:console';
import { register } from 'node:module';
import { pathToFileURL } from 'node:url';
import type { View } from '../../library/view.ts';

export interface Turn {
  readonly file: string;
  /** Without it, the module is only loaded. */
  readonly seen?: readonly [
    view: View,
    legalMoves: readonly string[],
    movesSoFar: readonly string[],
  ];
}

export type Reply = { readonly move: string | undefined } | { readonly trouble: string };

let loading: Promise<unknown> | undefined;

globalThis.console = new Console(process.stderr);

export default async function ask({ file, seen }: Turn): Promise<Reply> {
  let player: unknown;
  try {
    loading ??= load(pathToFileURL(file).href);
    player = await loading;
  } catch (error) {
    return { trouble: `could not be loaded: ${error}` };
  }
  if (typeof player !== 'function') return { trouble: 'must export a function as its default' };
  if (!seen) return { move: undefined };
  try {
    const move: unknown = await player(...seen);
    if (move == null || typeof move === 'string') return { move: move ?? undefined };
    return {
      trouble: `must return a move as text, or nothing to give up, but gave ${Array.isArray(move) ? 'a list' : `a value of type ${typeof move}`}`,
    };
  } catch (error) {
    return { trouble: `threw ${error}` };
  }
}

/** The folder that `npm init` leaves has Node take `bot.js` for CommonJS, in which `export` is an error. */
async function load(url: string): Promise<unknown> {
  try {
    return (await import(/* @vite-ignore */ url)).default;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const hook = `export const load = (url, context, next) =>
      next(url, url.endsWith('?module') ? { ...context, format: 'module' } : context);`;
    register(`data:text/javascript,${encodeURIComponent(hook)}`);
    return (await import(/* @vite-ignore */ `${url}?module`)).default;
  }
}
