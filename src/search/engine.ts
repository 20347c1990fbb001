import type { Move } from '../rules/game.ts';
import type { Memo, Outcome } from './memo.ts';
import type { Transcript } from './transcript.ts';
import type { Packed } from './transposition-table.ts';
import type { SearchWeights } from './weights.ts';

/** A move of the search, which may stand for several of the player's. It fits in 16 bits. */
export type Action = number;
export const NO_ACTION: Action = -1;
/** Draws or shuffles, in an engine whose other actions do not. */
export const TURN: Action = 0xffff;
export const MUST_PLAY = 1 << 29;
/** No position has more. */
export const MOST_ACTIONS = 512;

/** One game as the best-first search plays it. It holds one position, which starts as the one to solve. */
export interface Engine extends Packed {
  readonly weights: SearchWeights;
  readonly looseGame?: LooseGame;
  /**
   * An eager search stores a position as soon as it is met, and a lazy one only once it is tried.
   * The first pays where positions are small, and most have been met before.
   */
  readonly isEager?: boolean;

  /**
   * Writes the actions and returns how many. If the position can be won, it can be won with these.
   * For a line that people will see, it leaves out none that only a search would think needless.
   */
  listActions(actions: Int32Array, isForPeople: boolean): number;
  /** A card that can go up at no risk to the win, or NO_ACTION. */
  safeAction(): Action;
  play(action: Action): void;
  isWon(): boolean;
  /** A quick test that may miss a loss, and never claims one wrongly. */
  provesLoss?(memo: Memo): boolean;

  /** How far the position seems from the win, beside others of its stage. */
  evaluate(): number;
  /** Just after `evaluate`, about what an action would add to that, which saves playing it. MUST_PLAY if it cannot tell. */
  changeOf?(action: Action): number;
  /** How far the game has to go, as a small number. */
  stage(): number;

  /** A hash of what has been gained, which positions share if they differ only in a little tidying. */
  progress(): number;

  /** How many moves the player makes for an action. */
  effortOf(action: Action): number;
  /** Makes the player's moves for an action that is about to be played. It is asked along one line, from the start. */
  spell(action: Action, transcript: Transcript): void;
}

/** What it takes to play through a game's actions. */
type Playing = Packed &
  Pick<Engine, 'listActions' | 'safeAction' | 'play' | 'isWon' | 'effortOf' | 'spell'>;

/**
 * One game as the search for a shorter win plays it. An action's effort is just the moves that it
 * is spelt with, and some shortest win can be made of its actions.
 */
export interface CountingEngine extends Playing {
  /** No win from here takes fewer. */
  movesNeeded(): number;
  /** Given that, how far the win seems: a whole number from -8,000 to 57,000. */
  estimate(needed: number): number;
}

/** An easier game than the engine's, with far fewer positions. A loss in it is a loss in the real one. */
export interface LooseGame {
  /** How many it has searched, in all. */
  readonly positions: number;
  /** How many forms it has. Each proves more than the last, and costs more. */
  readonly forms: number;
  /** It is not asked until a search has stored this many positions. Most end before it would pay. */
  readonly wait: number;
  /** How many it may search in vain for each position that the real search has scored. */
  readonly wasteShare: number;
  /** Searches at most `budget` of them, from the engine's position. The memo keeps what it learns, even if it cannot tell. */
  decide(budget: number, memo: Memo, form?: number): Outcome;
}

/** Ways to search less, by name. None changes a verdict, and each is on unless it is switched off. */
export type Prunings = Readonly<Record<string, boolean>>;

/** Plays an action, and then every card that is safe. */
export function advance(engine: Engine, action: Action): void {
  for (let next = action; next !== NO_ACTION; next = engine.safeAction()) engine.play(next);
}

export function savedCopy(engine: Packed): Int32Array {
  const words = new Int32Array(engine.width);
  engine.save(words, 0);
  return words;
}

/** Makes the player's moves for a line. The plain rules are the authority: one that they refuse is a fault, never an answer. */
export function spellLine(
  engine: Pick<Engine, 'spell' | 'play'>,
  line: readonly Action[],
  transcript: Transcript,
): Transcript {
  for (const action of line) spellAndPlay(engine, action, transcript);
  return transcript;
}

/** The same for a win that is given less its safe actions. */
export function spellWin(
  engine: Playing,
  chosen: readonly Action[],
  transcript: Transcript,
): Move[] {
  for (let next = 0; !engine.isWon(); ) {
    const safe = engine.safeAction();
    spellAndPlay(engine, safe === NO_ACTION ? (chosen[next++] as Action) : safe, transcript);
  }
  if (!transcript.isWon()) throw new Error("The solver's line does not win");
  return transcript.moves;
}

function spellAndPlay(
  engine: Pick<Engine, 'spell' | 'play'>,
  action: Action,
  transcript: Transcript,
): void {
  try {
    engine.spell(action, transcript);
  } catch (cause) {
    throw new Error('The engine made an illegal move', { cause });
  }
  engine.play(action);
}
