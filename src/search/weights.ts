/** What every engine weighs, beside the position itself. */
export interface SearchWeights {
  /** For each of the player's moves so far. */
  readonly move: number;
  /** For each doubling of the positions already tried that have made the same progress. */
  readonly revisit: number;
}

/** An engine's weights, as `npm run fit-weights` wrote them, and the tables that are made of them. */
export class Weights<Values = SearchWeights> {
  readonly values: Values;
  private readonly fillers: (() => void)[] = [];

  constructor(values: Values) {
    this.values = values;
  }

  /** A table of scores, with an index for each of `sizes`. The last index changes fastest. */
  table(
    sizes: readonly number[],
    scoreOf: (values: Values, ...at: number[]) => number,
  ): Int16Array {
    const table = new Int16Array(sizes.reduce((product, size) => product * size));
    const fill = (): void => {
      const at = sizes.map(() => 0);
      for (let index = 0; index < table.length; index++) {
        table[index] = Math.round(scoreOf(this.values, ...at));
        for (let axis = at.length - 1; axis >= 0; axis--) {
          at[axis] = ((at[axis] as number) + 1) % (sizes[axis] as number);
          if (at[axis] !== 0) break;
        }
      }
    };
    fill();
    this.fillers.push(fill);
    return table;
  }

  /** For fitting, which changes the values. */
  refill(): void {
    for (const fill of this.fillers) fill();
  }
}
