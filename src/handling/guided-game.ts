import type { Fixed, Message } from '../text/message.ts';

/** A deal that teaches a game, move by move, and ends with a pass through the stock. */
export interface GuidedGame {
  readonly rules: string;
  readonly deal: number;
  readonly level: string;
  /** Moves with the same title make one step. */
  readonly script: readonly (readonly [move: string, title: Fixed, text: Message])[];
  readonly lastStep: {
    readonly title: Fixed;
    readonly drawing: Message;
    /** A card to send up on the way. */
    readonly rising: readonly [move: string, text: Message];
    readonly redealing: Message;
  };
}
