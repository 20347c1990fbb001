import { NO_CARD } from '../../search/card-sets.ts';
import { type Action, type Engine, NO_ACTION, type Prunings } from '../../search/engine.ts';
import type { Memo } from '../../search/memo.ts';
import type { Transcript } from '../../search/transcript.ts';
import { mix } from '../../search/transposition-table.ts';
import { LastPass, suitsLastPass } from './engine/last-pass.ts';
import { newPacked } from './engine/linked-position.ts';
import { LooseCanfield, suitsLooseGame } from './engine/loose-game.ts';
import type { PackedPosition, Variant } from './engine/packed-position.ts';
import { CARD_OF_MOVE, HOME } from './engine/packed-position.ts';
import { safeCard, safeMovesAreSound } from './engine/safe-moves.ts';
import { fittedScore, type PlainWeights, plainScore } from './engine/score.ts';
import type { Start } from './engine/start.ts';
import { Unpacker } from './engine/unpack.ts';

/** The order in which a search tries positions. */
export interface Ordering {
  /** The effort of a move to a column, the extra if it takes a card back, and of a turn of the stock. */
  readonly costs: Readonly<Record<'build' | 'takeBack' | 'turn', number>>;
  /** Without these, the fitted ones are used. */
  readonly weights?: PlainWeights;
  /** Without this, all positions are of one stage. */
  readonly stageOf?: (packed: PackedPosition) => number;
}

export class CanfieldEngine implements Engine {
  readonly width: number;
  readonly keyWords: number;
  readonly isEager = true;
  readonly weights = { move: 1, revisit: 0 };
  readonly looseGame: LooseCanfield | undefined;
  readonly variant: Variant;
  private readonly start: Start;
  protected readonly packed: PackedPosition;
  private readonly costs: Ordering['costs'];
  private readonly plainWeights: Ordering['weights'];
  private readonly stageOf: Ordering['stageOf'];
  private readonly lastPass: LastPass | undefined;
  private readonly makesSafeMoves: boolean;
  private readonly takesTalonEnd: boolean;
  private readonly skipsTurned: boolean;
  private unpacker: Unpacker | undefined;

  constructor(start: Start, variant: Variant, ordering: Ordering, prunings: Prunings) {
    const { spec } = start.setup;
    const packed = newPacked(start.setup, variant).copy(start.packed);
    this.width = packed.width;
    this.keyWords = packed.keyWords;
    this.variant = variant;
    this.start = start;
    this.packed = packed;
    this.costs = ordering.costs;
    this.plainWeights = ordering.weights;
    this.stageOf = ordering.stageOf;
    if (prunings.looseGame !== false && suitsLooseGame(spec))
      this.looseGame = new LooseCanfield(packed, variant);
    if (prunings.lastPass !== false && suitsLastPass(spec)) this.lastPass = new LastPass(packed);
    this.makesSafeMoves = prunings.safeMoves !== false;
    this.takesTalonEnd = prunings.safeTalonEnd !== false;
    this.skipsTurned = prunings.turnedPositions !== false;
  }

  save(words: Int32Array, at: number): void {
    this.packed.save(words, at);
  }

  load(words: Int32Array, at: number): void {
    this.packed.load(words, at);
  }

  isCoveredBy(words: Int32Array, at: number): boolean {
    return this.packed.isCoveredBy(words, at, this.skipsTurned);
  }

  listActions(actions: Int32Array): number {
    return this.packed.listMoves(actions);
  }

  safeAction(): Action {
    if (!this.makesSafeMoves || !safeMovesAreSound(this.packed)) return NO_ACTION;
    const card = safeCard(this.packed, this.takesTalonEnd);
    return card === NO_CARD ? NO_ACTION : HOME + card;
  }

  play(action: Action): void {
    this.packed.play(action);
  }

  isWon(): boolean {
    return this.packed.isWon();
  }

  provesLoss(memo: Memo): boolean {
    return this.packed.redeals === 0 && this.lastPass?.provesLoss(memo) === true;
  }

  evaluate(): number {
    const { packed, plainWeights } = this;
    return plainWeights ? plainScore(packed, plainWeights) : fittedScore(packed);
  }

  stage(): number {
    return this.stageOf?.(this.packed) ?? 0;
  }

  progress(): number {
    const { homeA, homeB, reserveSize, talonSize } = this.packed;
    return mix(homeA, homeB, reserveSize, talonSize);
  }

  /** Every card must go home, so that counts for nothing. */
  effortOf(action: Action): number {
    const { packed, costs } = this;
    const card = action & CARD_OF_MOVE;
    const turning = costs.turn && costs.turn * packed.turnsTo(card);
    if (action >= HOME) return turning;
    if (packed.isHome(card)) return costs.build + costs.takeBack;
    return turning + costs.build;
  }

  spell(action: Action, transcript: Transcript): void {
    this.unpacker ??= new Unpacker(this.start.position, this.variant);
    this.unpacker.play(action, transcript);
  }
}
