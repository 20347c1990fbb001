// Runs the user's player in a process of its own, where it can be stopped and cannot spoil the output.

import { pathToFileURL } from 'node:url';
import type { View } from '../../library/view.ts';

/** The player's arguments. */
export type Turn = readonly [
  view: View,
  legalMoves: readonly string[],
  movesSoFar: readonly string[],
];

/** One is sent once the player has loaded, and one for each turn. */
export type Reply = { readonly move?: string } | { readonly trouble: string };

type BotFunction = (...turn: Turn) => unknown;

process.on('disconnect', () => process.exit());
process.send?.(await load(process.argv[2] as string));

async function load(file: string): Promise<Reply> {
  try {
    const player = (await import(/* @vite-ignore */ pathToFileURL(file).href)).default;
    if (typeof player !== 'function') return { trouble: 'must export a function as its default' };
    process.on('message', async (turn: Turn) => process.send?.(await ask(player, turn)));
    return {};
  } catch (error) {
    return { trouble: `could not be loaded: ${error}` };
  }
}

async function ask(player: BotFunction, turn: Turn): Promise<Reply> {
  try {
    const move = await player(...turn);
    if (move == null || typeof move === 'string') return { move: move ?? undefined };
    return {
      trouble: `must return a move as text, or nothing to give up, but gave ${Array.isArray(move) ? 'a list' : `a value of type ${typeof move}`}`,
    };
  } catch (error) {
    return { trouble: `threw ${error}` };
  }
}
