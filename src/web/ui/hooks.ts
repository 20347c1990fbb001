import { type Inputs, useLayoutEffect, useState } from 'preact/hooks';
import { nextPaint } from './later.ts';

/** Loads something, and again whenever the inputs change. Gives the latest answer, or undefined until there is one. */
export function useLoaded<T>(
  load: () => Promise<T> | undefined,
  inputs: Inputs,
  onFail: (error: unknown) => void = () => {},
): T | undefined {
  const [answer, setAnswer] = useState<T>();
  useLayoutEffect(() => {
    let isWanted = true;
    load()?.then(
      (latest) => isWanted && setAnswer(latest),
      (error) => isWanted && onFail(error),
    );
    return () => {
      isWanted = false;
    };
  }, inputs);
  return answer;
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** False until it is this component's turn. Those that are slow to draw then get a frame each. */
export function useTurnToDraw(): boolean {
  const isTurn = useLoaded(() => {
    // The first frame is for the screen that holds them.
    lastTurn = Promise.all([lastTurn, nextPaint()]).then(nextPaint);
    return lastTurn.then(() => true);
  }, []);
  return isTurn ?? false;
}
