// A game's engine as a person at the table has it. This is all that a game adds to get `careful`.

import type { Game, Move } from '../rules/game.ts';
import type { Position } from '../rules/position.ts';
import type { Action, Engine } from '../search/engine.ts';
import type { TalonOrder } from '../search/talon.ts';

type Mechanics = 'width' | 'keyWords' | 'save' | 'load' | 'play' | 'isWon' | 'safeAction' | 'spell';

/**
 * It holds every card, so that it can play a game out, but what it lists and how it judges rest
 * only on the cards that had been seen at the last `look`.
 */
export interface SeenEngine extends Pick<Engine, Mechanics> {
  /** How far the player's opinion of a line can stray from `judge`. */
  readonly noise: number;
  /** Takes in the cards that have turned up. */
  look(): void;
  /** Whether one has turned up since. Only `judge` and `workLeft` may then be asked. */
  showsNew(): boolean;
  /** Writes the actions, without `TURN`, and returns how many. */
  listChoices(actions: Int32Array): number;
  /** Whether a draw or a shuffle can bring anything new. */
  mayTurn(): boolean;
  /** How bad the position looks, by rules of thumb, where each action so far has added 1. */
  judge(): number;
  /** Falls as cards go up, turn up or come into play. Only a take-back raises it. */
  workLeft(): number;
}

export interface SeenGame {
  readonly game: Game;
  /** Where the stock has been seen, the player counts its threes. */
  seenEngine(position: Position, knowsStock: boolean): SeenEngine;
  /** A move that the engine makes unasked, where the rules wait for it. */
  owedMove?(position: Position): Move | undefined;
}

/** What a card that turns up adds to `workLeft`: more than the take-backs that a plan can spend on it. */
export const HIDDEN_WORK = 4;

/** The packed form of a waste that can be turned over. */
interface Talon {
  readonly setup: TalonOrder;
  readonly wasteSize: number;
  readonly talonSize: number;
  readonly redeals: number;
  turnsTo(card: number): number;
}

/** The low bits of an action that are its card. */
const CARD = 63;

/** A person takes the stock as it comes until it has been seen, and always if a pass costs something. */
export class StockWatch {
  private isKnown: boolean;
  private readonly talon: Talon;

  constructor(talon: Talon, isKnown: boolean) {
    this.talon = talon;
    this.isKnown = isKnown;
  }

  get countsThrees(): boolean {
    return this.isKnown && !this.talon.setup.limitsPasses;
  }

  look(): void {
    this.isKnown ||= this.talon.wasteSize === this.talon.talonSize;
  }

  mayTurn(): boolean {
    const { wasteSize, talonSize, redeals } = this.talon;
    return !this.countsThrees && (wasteSize < talonSize || (redeals > 0 && wasteSize > 0));
  }

  /** Keeps those of so many actions whose cards are at hand, and returns how many. */
  keepAtHand(actions: Int32Array, count: number): number {
    if (this.countsThrees) return count;
    let kept = 0;
    for (let index = 0; index < count; index++) {
      const action = actions[index] as Action;
      if (this.talon.turnsTo(action & CARD) === 0) actions[kept++] = action;
    }
    return kept;
  }

  /** The waste's size after a draw, or 0 if it is a redeal that is due. */
  wasteAfterTurn(): number {
    const { wasteSize, talonSize, setup } = this.talon;
    return wasteSize < talonSize ? Math.min(talonSize, wasteSize + setup.reach.draw) : 0;
  }
}
