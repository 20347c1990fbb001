import { type Inputs, useLayoutEffect, useState } from 'preact/hooks';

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
