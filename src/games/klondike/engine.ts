import type { Card } from '../../cards/card.ts';
import type { Transcript } from '../../rules/game.ts';
import { cardTo } from '../../rules/game.ts';
import { foundationOf } from '../../rules/piles.ts';
import type { Location, PileId, Position } from '../../rules/position.ts';
import { cardsIn, locate, topOf } from '../../rules/position.ts';
import { COLUMNS, fits } from '../../rules/seven-columns.ts';
import { turnOf } from '../../rules/stock.ts';
import { bitA, bitB, cardWith, countBits } from '../../search/card-sets.ts';
import type { Action, Engine, Prunings } from '../../search/engine.ts';
import { mix } from '../../search/transposition-table.ts';
import { Actions } from './engine/actions.ts';
import { LooseKlondike } from './engine/loose-game.ts';
import { CARD_OF_ACTION, PackedKlondike, UP } from './engine/packed.ts';
import { Scorer, weights } from './engine/score.ts';

/** A person minds a take-back as much as this many moves. */
const TAKE_BACK = 5;

export class KlondikeEngine extends PackedKlondike implements Engine {
  readonly weights = weights.values;
  readonly carefulWeights = { move: 10, revisit: weights.values.revisit };
  readonly looseGame: LooseKlondike | undefined;
  private readonly actions: Actions;
  private readonly scorer = new Scorer(this.setup);
  private readonly skipsTurned: boolean;

  constructor(position: Position, prunings: Prunings) {
    super(position);
    this.actions = new Actions(this, prunings);
    this.looseGame = prunings.looseGame === false ? undefined : new LooseKlondike(this);
    this.skipsTurned = prunings.turnedPositions !== false;
  }

  isCoveredBy(words: Int32Array, at: number): boolean {
    return this.followsFrom(words, at, this.skipsTurned);
  }

  safeAction(): Action {
    return this.actions.safeAction();
  }

  listActions(actions: Int32Array, isForPeople: boolean): number {
    return this.actions.list(actions, isForPeople);
  }

  evaluate(): number {
    return this.scorer.scoreOf(this);
  }

  stage(): number {
    return countBits(this.dealtA, this.dealtB) >> 2;
  }

  progress(): number {
    return mix(this.dealtA, this.dealtB, 0, 0);
  }

  effortOf(action: Action): number {
    const card = action & CARD_OF_ACTION;
    const isTakeBack = ((this.homeA & bitA(card)) | (this.homeB & bitB(card))) !== 0;
    return isTakeBack ? TAKE_BACK : 1 + this.turnsTo(card);
  }

  aimOf(action: Action): number {
    return action & (UP | CARD_OF_ACTION);
  }

  /** Puts back what packing left out: turns, places and traded tails. */
  spell(action: Action, transcript: Transcript): void {
    const card = cardWith(action & CARD_OF_ACTION);
    for (let left = this.turnsTo(action & CARD_OF_ACTION); left > 0; left--)
      transcript.play(turnOf(transcript.position));
    const { position } = transcript;
    const { pile, index } = locate(position, card.id) as Location;
    const built = action & UP ? cardsIn(position, pile)[index + 1] : card;
    if (built) transcript.play(cardTo(built, placeFor(position, built)));
    if (action & UP) transcript.play(cardTo(card, foundationOf(card.suit)));
  }
}

/** Of two twins, it covers the one whose foundation is further behind. */
function placeFor(position: Position, card: Card): PileId {
  const heightAt = (pile: PileId): number => {
    const under = topOf(position, pile);
    return under ? cardsIn(position, foundationOf(under.suit)).length : 0;
  };
  const places = COLUMNS.filter((pile) => fits(card, topOf(position, pile)));
  return places.sort((a, b) => heightAt(a) - heightAt(b))[0] as PileId;
}
