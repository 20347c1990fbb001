import type { Fixed } from '../text/message.ts';

/** What a game's own page says beyond its help. docs/developers/benchmarks.md has the method of the figures. */
export interface ArticleFacts {
  /** For a browser's tab and a search engine's list. */
  readonly title: Fixed;
  readonly heading: Fixed;
  readonly description: Fixed;
  /** How the cards are laid out. */
  readonly deal: Fixed;
  /** The solver's verdicts on random deals under the game's first rules. */
  readonly survey: {
    readonly winnable: number;
    readonly unwinnable: number;
    readonly unknown: number;
  };
  /** The shares of random deals that simulated players win. */
  readonly careful?: number;
  readonly hasty?: number;
}
