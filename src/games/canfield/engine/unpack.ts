import { type Code, NO_CARD } from '../../../search/card-sets.ts';
import { Transcript } from '../../../search/transcript.ts';
import type { CanfieldPosition } from '../rules/position.ts';
import { COLUMNS } from '../rules/position.ts';
import { game } from '../rules.ts';
import { holderIn, tradesTails } from './linked-position.ts';
import type { Variant } from './packed-position.ts';
import { CARD_OF_MOVE, HOME, type PackedMove } from './packed-position.ts';
import { NOWHERE, RealColumns, TO_FOUNDATION } from './real-columns.ts';
import type { Start } from './start.ts';

/** Spells out packed moves, putting back the turns, fills and moves of runs that they leave out. */
export function unpack(
  start: Start,
  variant: Variant,
  packed: readonly PackedMove[],
): Transcript<CanfieldPosition> {
  const transcript = new Transcript(game, start.position);
  const unpacker = new Unpacker(start.position, variant);
  for (const move of packed) unpacker.play(move, transcript);
  return transcript;
}

export class Unpacker {
  private readonly real: RealColumns;
  private readonly wraps: boolean;
  private readonly isExact: boolean;
  private readonly isLinked: boolean;
  private transcript!: Transcript;

  /** The moves of an exact position leave out nothing but the turns. */
  constructor(position: CanfieldPosition, variant: Variant, isExact = false) {
    this.real = new RealColumns(position);
    this.wraps = variant.buildsOnBaseRank;
    this.isExact = isExact;
    this.isLinked = isExact || !tradesTails(this.real.spec);
  }

  play(move: PackedMove, transcript: Transcript): void {
    this.transcript = transcript;
    const { real } = this;
    const card = move & CARD_OF_MOVE;
    if (!this.isExact) this.fillGapsBefore(move);
    const column = real.columnOf(card);
    if (column === NOWHERE || this.isLinked) this.bring(move);
    else if (move >= HOME) this.sendHome(card);
    else if (!this.reseat(column, 0)) throw new Error('A column has no holder');
  }

  /** The search fills gaps at once; a card that would move straight on need not stop in one. */
  private fillGapsBefore(move: PackedMove): void {
    const { real } = this;
    while (real.reserveTop !== NO_CARD && real.spec.gaps !== 'free' && real.gap !== NOWHERE) {
      const movesOn = real.reserveTop === (move & CARD_OF_MOVE) && this.placeFor(move) !== NOWHERE;
      if (movesOn && real.spec.gaps === 'wait') return;
      this.make(real.reserveTop, real.gap);
    }
  }

  /** A foundation or a card to build on. */
  private placeFor(move: PackedMove): number {
    if (move >= HOME) return TO_FOUNDATION;
    return this.isLinked ? this.real.columnOf(holderIn(move)) : this.holderOf(move);
  }

  /** Plays a card that needs no other moved off it. */
  private bring(move: PackedMove): void {
    const { real } = this;
    const card = move & CARD_OF_MOVE;
    let to = this.placeFor(move);
    if (to === NOWHERE) to = real.gap === NOWHERE ? this.openGap() : real.gap;
    let redeals = 0;
    if (real.isInTalon(card)) {
      while (real.wasteTop !== card) {
        if (!real.hasStock && redeals++ > 0) throw new Error('A talon card does not turn up');
        this.transcript.play(real.turn());
      }
    }
    this.make(card, to);
  }

  private sendHome(card: Code): void {
    const { real } = this;
    for (
      let column = real.columnOf(card);
      real.endOf(column) !== card;
      column = real.columnOf(card)
    ) {
      const cards = real.columns[column] as Code[];
      const tail = cards.indexOf(card) + 1;
      const cover = cards[tail] as Code;
      if (real.gap !== NOWHERE && this.holderOf(cover, column) === NOWHERE)
        this.make(cover, real.gap);
      else if (!this.reseat(column, tail)) this.openGap();
    }
    this.make(card, TO_FOUNDATION);
  }

  /** Joins two runs, and returns the column that this empties. */
  private openGap(): number {
    const column = this.real.columns.findIndex(
      (cards, at) => cards.length > 0 && this.reseat(at, 0),
    );
    if (column === NOWHERE) throw new Error('No two runs can be joined');
    return column;
  }

  /**
   * Moves a column's cards from `index` on to a holder, if there is one. The only holder may be
   * the top of that very run, which has then wrapped through every kind of card. So some tail of it
   * fits any other column, and moving that tail first takes the holder out of the run.
   */
  private reseat(column: number, index: number): boolean {
    const cards = this.real.columns[column] as Code[];
    const card = cards[index] as Code;
    let holder = this.holderOf(card, column);
    if (holder === NOWHERE && this.real.fitsOn(card, this.real.endOf(column), this.wraps)) {
      for (let split = index + 1; holder === NOWHERE && split < cards.length; split++) {
        holder = this.holderOf(cards[split] as Code, column);
        if (holder !== NOWHERE) this.make(cards[split] as Code, holder);
      }
    }
    if (holder !== NOWHERE) this.make(card, holder);
    return holder !== NOWHERE;
  }

  private make(card: Code, to: number): void {
    this.transcript.play(this.real.spell(card, to), this.real.pileOf(card));
    this.real.move(card, to);
  }

  private holderOf(card: Code, except = NOWHERE): number {
    for (let to = 0; to < COLUMNS.length; to++) {
      if (to !== except && this.real.fitsOn(card, this.real.endOf(to), this.wraps)) return to;
    }
    return NOWHERE;
  }
}
