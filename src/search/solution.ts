export interface SolveOptions {
  /** Give up after searching for this long. No limit by default. */
  readonly timeLimitMs?: number;
  /** Give up after this many positions. Unlike a time limit, it ends alike on every machine. */
  readonly maxPositions?: number;
  /** The most that the search's tables may take: 512 by default in Node, and 64 elsewhere. */
  readonly memoryMb?: number;
  /** Go on shortening a win until a limit is reached, or it is proved shortest. */
  readonly shortest?: boolean;
  /** Give up once this is aborted. An AbortSignal fits. */
  readonly signal?: { readonly aborted: boolean };
}

export interface SearchOptions extends SolveOptions {
  /** Take no card back and build on no base-rank card. The verdict is then about such play. */
  readonly ordinaryOnly?: boolean;
  /** Return the first win that is found, however long and strange. */
  readonly anyLine?: boolean;
  /** An engine's prunings are all on, unless switched off here by name. */
  readonly prunings?: Readonly<Record<string, boolean>>;
}

interface Effort {
  /** How many positions were searched. */
  readonly positions: number;
  /** How long that took. */
  readonly ms: number;
}

/** `unwinnable` is a proof. `unknown` means that a limit or a cancellation ended the search, or that a card is unknown. */
export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

/** Why there is no win to show. */
export type NoWin = Exclude<Verdict, 'winnable'>;

export type Decision = Effort & { readonly verdict: Verdict };

export type Solution = Effort &
  (
    | {
        readonly verdict: 'winnable';
        /** In notation, from the position that was asked about to the win. */
        readonly moves: string[];
        /** With `shortest`: whether it is proved that no win has fewer moves. */
        readonly isShortest?: boolean;
      }
    | { readonly verdict: 'unwinnable' | 'unknown' }
  );
