// `npm test` samples what the long run, `vitest run --mode long`, does in full.

export const IS_LONG = process.env.MODE === 'long';

export const sized = (usual, long) => (IS_LONG ? long : usual);

/** Every item in the long run, and otherwise one in each `step`, starting from the `first`. */
export const someOf = (items, step, first = 0) =>
  items.filter((_, at) => IS_LONG || at % step === first % step);
