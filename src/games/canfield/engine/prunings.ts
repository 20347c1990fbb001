/** Ways to search less. None changes a verdict, and each can be switched off to show that. */
export interface Prunings {
  /** Send a card home unasked once nothing needs it as a holder: see safe-moves.ts. */
  readonly safeMoves: boolean;
  /** Do so with the talon's last card too: see safe-moves.ts. */
  readonly safeTalonEnd: boolean;
  /** Skip a position that turning the stock reaches from one already seen: see visited.ts. */
  readonly turnedPositions: boolean;
  /** Skip a position that is lost even in an easier game: see loose-game.ts. */
  readonly looseGame: boolean;
  /** Look briefly for a win by ordinary play before the full search: see stages.ts. */
  readonly quickStage: boolean;
}

export const ALL_PRUNINGS: Prunings = {
  safeMoves: true,
  safeTalonEnd: true,
  turnedPositions: true,
  looseGame: true,
  quickStage: true,
};
