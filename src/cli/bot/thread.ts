// Runs the user's player in a thread of its own, where it can be stopped and cannot spoil the output.

import { Console } from 'node:console';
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

globalThis.console = new Console(process.stderr);

export default async function ask({ file, seen }: Turn): Promise<Reply> {
  let player: unknown;
  try {
    player = (await import(/* @vite-ignore */ pathToFileURL(file).href)).default;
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
