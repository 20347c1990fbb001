import type { Slot, Space } from '../layout/table-layout.ts';
import type { CardMove, Game, Move } from '../rules/game.ts';
import type { PileId, Position } from '../rules/position.ts';
import type { StockRules } from '../rules/stock.ts';
import type { Face, Message } from '../text/message.ts';

/** The moves that a player may have made for them. */
export interface Assists {
  readonly fillGaps: boolean;
  readonly sendUp: boolean;
}

/** What a player tried: pressing a pile, moving one of its cards anywhere, or moving it `to` a pile. */
export interface Gesture {
  readonly pile: PileId;
  readonly card?: string;
  readonly to?: PileId;
}

export interface Shortcut {
  readonly move: CardMove;
  /** The legal moves that it stands for. */
  readonly line: readonly Move[];
}

/** "Column 2" as a `title`, "column 2" `inSentence`, and "The columns" for its whole `group`. */
export type NameForm = 'title' | 'inSentence' | 'group';

/** What a game adds to its rules so that people can play it at the table. Every method is pure. */
export interface TableGame<P extends Position = Position> {
  readonly game: Game<P>;
  /** In reading order, which is also the keyboard's. */
  layout(position: P, space: Space): Slot[];
  /** Where `layout` covers face-up cards: one that shows them, for a player who did not see them played. */
  openLayout?(position: P, space: Space): Slot[];

  /** A move in a few words: "7♥ to column 2". `card` is how to name its card. */
  describe(move: Move, card?: Face): Message;
  nameOf(pile: PileId, form: NameForm): Message;

  /** Whether a face-up card may be picked up, even if it has nowhere to go. */
  canLift(position: P, card: string): boolean;
  /** How much a tap should prefer a legal move to the same card's other moves. */
  preference(position: P, move: CardMove): number;
  /** Why an attempt that matched no legal move came to nothing. */
  explain(position: P, gesture: Gesture): Message;

  /** Moves that the rules refuse, but that the table makes for the player as several. */
  shortcuts?(position: P): Shortcut[];
  /** The next move that the assists make. Cards in `keptDown` are never sent up. */
  assistedMove(position: P, assists: Assists, keptDown: ReadonlySet<string>): Move | undefined;
  /** The moves to the win, once the rest is only routine. */
  finishingLine(position: P): Move[] | undefined;
  /** Whether no sequence of moves can make any progress. */
  isDeadEnd(position: P): boolean;
  /** In a game whose waste can be turned over, and so has a strip to show its order. */
  stockRules?(position: P): StockRules;
  readonly hasWager?: boolean;
}
