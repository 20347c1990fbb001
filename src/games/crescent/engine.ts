import type { Card } from '../../cards/card.ts';
import { cardTo, type Move } from '../../rules/game.ts';
import { foundationsOf } from '../../rules/piles.ts';
import type { Position } from '../../rules/position.ts';
import { cardsIn, type PileId, topOf } from '../../rules/position.ts';
import { codeOf } from '../../search/card-codes.ts';
import {
  type Action,
  type CountingEngine,
  type Engine,
  MUST_PLAY,
  NO_ACTION,
  type Prunings,
  TURN,
} from '../../search/engine.ts';
import type { Transcript } from '../../search/transcript.ts';
import { mix } from '../../search/transposition-table.ts';
import {
  actionOf,
  CARDS_LEFT,
  DOWN,
  FALLING,
  PackedCrescent,
  PILES,
  RISING,
  SHUFFLES,
  SIZES,
  TOPS,
  UP,
} from './engine/packed.ts';
import { pileScore, weights } from './engine/score.ts';
import { type CrescentPosition, PILES as PILE_IDS, SHUFFLE } from './rules.ts';

/** Beside the score, for each move that is known to be needed. */
const NEEDED_MOVE = 130;
/** While actions are listed, by face: the piles that it tops, as bits. */
const pilesOf = new Int32Array(64);

export class CrescentEngine extends PackedCrescent implements Engine, CountingEngine {
  readonly weights = weights.values;
  /** Of the position that was last evaluated. */
  private readonly scores = new Int32Array(PILES);

  /** A card that both foundations take leads to the same game on either, but for one crossing more or less. */
  private readonly risesFirst: boolean;

  constructor(position: CrescentPosition, prunings: Prunings = {}) {
    super(position);
    this.risesFirst = prunings.riseFirst !== false;
  }

  /** Crossing serves only to let a card go up, so it is part of that action. */
  listActions(actions: Int32Array): number {
    const { bytes } = this;
    this.updateWaits();
    let count = 0;
    let canShuffle = false;
    for (let pile = 0; pile < PILES; pile++) {
      if (bytes[TOPS + pile] !== 0) (pilesOf[this.faceOn(pile)] as number) |= 1 << pile;
    }
    for (let from = 0; from < PILES; from++) {
      const face = this.faceOn(from);
      if (face === 0) continue;
      canShuffle ||= (bytes[SIZES + from] as number) > 1;
      if (this.waits[face] === 0) actions[count++] = actionOf(from, UP);
      if (!this.risesFirst && this.fitsBoth(face)) actions[count++] = actionOf(from, DOWN);
      const ends = face < 8 ? face + this.wrap : face >= 52 ? face - this.wrap : 0;
      let places =
        (pilesOf[face - 4] as number) | (pilesOf[face + 4] as number) | (pilesOf[ends] as number);
      for (; places !== 0; places &= places - 1)
        actions[count++] = actionOf(from, 31 - Math.clz32(places & -places));
    }
    for (let pile = 0; pile < PILES; pile++) pilesOf[this.faceOn(pile)] = 0;
    if (canShuffle && (bytes[SHUFFLES] as number) > 0) actions[count++] = TURN;
    return count;
  }

  /** Any card may be needed as a holder, and changes what a shuffle brings to the top. */
  safeAction(): Action {
    return NO_ACTION;
  }

  evaluate(): number {
    const { scores } = this;
    this.updateWaits();
    let score = 0;
    for (let pile = 0; pile < PILES; pile++) {
      scores[pile] = pileScore(this, pile);
      score += scores[pile] as number;
    }
    return score;
  }

  changeOf(action: Action): number {
    const from = action & 15;
    const to = action >> 4;
    if (to >= PILES) return MUST_PLAY;
    this.play(action);
    const after = pileScore(this, from) + pileScore(this, to);
    this.play(actionOf(to, from));
    return after - (this.scores[from] as number) - (this.scores[to] as number);
  }

  stage(): number {
    return this.bytes[SHUFFLES] as number;
  }

  progress(): number {
    const { words } = this;
    return mix(
      words[RISING / 4] as number,
      words[FALLING / 4] as number,
      words[SHUFFLES / 4] as number,
      0,
    );
  }

  effortOf(action: Action): number {
    return action >> 4 === UP ? 1 + this.crossings(this.faceOn(action & 15)) : 1;
  }

  movesNeeded(): number {
    return this.bytes[CARDS_LEFT] as number;
  }

  estimate(needed: number): number {
    return NEEDED_MOVE * needed + this.evaluate();
  }

  spell(action: Action, transcript: Transcript): void {
    for (const move of this.movesFor(action, transcript.position)) transcript.play(move);
  }

  private movesFor(action: Action, position: Position): Move[] {
    if (action === TURN) return [SHUFFLE];
    const card = topOf(position, PILE_IDS[action & 15] as PileId) as Card;
    const pile = PILE_IDS[action >> 4];
    if (pile) return [cardTo(card, pile)];
    const [rising, falling] = foundationsOf(card.suit);
    if (action >> 4 === DOWN) return [cardTo(card, falling)];
    const [to, other] = this.rises(codeOf(card)) ? [rising, falling] : [falling, rising];
    const crossing = [...cardsIn(position, other)].reverse().slice(0, this.crossings(codeOf(card)));
    return [...crossing, card].map((each) => cardTo(each, to));
  }
}
