import { CARDS_PER_DRAW, type CanfieldPosition, COLUMNS } from '../../games/canfield/position.ts';
import { rulesOf } from '../../games/canfield/rule-sets.ts';
import { cardsIn, type PileId } from '../../games/position.ts';
import { BASE_RANK, type Code, holdersOf, inEither } from './bits.ts';
import { CARD_OF_MOVE, HOME, type PackedMove, type Variant } from './board.ts';
import { codeOf } from './setup.ts';
import type { Start } from './start.ts';

/** Spells out packed moves, putting back the turns, fills and moves of runs that they leave out. */
export function unpack(start: Start, variant: Variant, packed: readonly PackedMove[]): string[] {
  const table = new Unpacker(start, variant);
  for (const move of packed) table.play(move);
  return table.moves;
}

type Column = Code[];

function codesIn(position: CanfieldPosition, pile: PileId): Code[] {
  const codes: Code[] = [];
  for (const card of cardsIn(position, pile)) codes.push(codeOf(position, card));
  return codes;
}

class Unpacker {
  readonly moves: string[] = [];
  private wasteSize: number;
  private readonly columns: Column[] = [];
  private readonly reserve: Code[];
  private readonly talon: Code[];
  private readonly names: readonly string[];
  private readonly fillsGapsAtOnce: boolean;
  private readonly variant: Variant;

  constructor({ position, setup, names }: Start, variant: Variant) {
    for (const pile of COLUMNS) this.columns.push(codesIn(position, pile));
    this.reserve = codesIn(position, 'reserve');
    this.talon = [...setup.talon];
    this.wasteSize = cardsIn(position, 'waste').length;
    this.names = names;
    this.fillsGapsAtOnce = rulesOf(position).fillsGapsAtOnce;
    this.variant = variant;
  }

  play(move: PackedMove): void {
    const card = move & CARD_OF_MOVE;
    const goesHome = move >= HOME;
    this.fillGapsBefore(card, goesHome);
    const column = this.columns.find((cards) => cards.includes(card));
    if (column === undefined) this.bring(card, goesHome);
    else if (goesHome) this.sendHome(card);
    else if (!this.reseat(column, 0)) throw new Error(`No holder for ${this.names[card]}`);
    this.fillGapsUnasked();
  }

  /** The search fills gaps at once; a card that would move straight on need not stop in one. */
  private fillGapsBefore(card: Code, goesHome: boolean): void {
    for (let gap = this.gap(); gap && this.reserve.length > 0; gap = this.gap()) {
      const top = this.reserve.at(-1) as Code;
      if (top === card && !this.fillsGapsAtOnce && (goesHome || this.holderOf(card))) return;
      this.put([this.reserve.pop() as Code], gap);
      this.fillGapsUnasked();
    }
  }

  private fillGapsUnasked(): void {
    if (!this.fillsGapsAtOnce) return;
    for (const column of this.columns) {
      if (column.length === 0 && this.reserve.length > 0) column.push(this.reserve.pop() as Code);
    }
  }

  /** Plays a card from the reserve, the talon or a foundation. */
  private bring(card: Code, goesHome: boolean): void {
    const target = goesHome ? undefined : (this.holderOf(card) ?? this.gap() ?? this.openGap());
    const index = this.talon.indexOf(card);
    if (index >= 0) this.takeFromTalon(index);
    else if (this.reserve.at(-1) === card) this.reserve.pop();
    if (target) this.put([card], target);
    else this.moves.push(`${this.names[card]}-f`);
  }

  private takeFromTalon(index: number): void {
    const size = this.talon.length;
    let redeals = 0;
    while (this.wasteSize !== index + 1) {
      const isSpent = this.wasteSize === size;
      if (isSpent && redeals++ > 0) throw new Error('A talon card does not turn up');
      this.wasteSize = isSpent ? 0 : Math.min(size, this.wasteSize + CARDS_PER_DRAW);
      this.moves.push(isSpent ? 'redeal' : 'draw');
    }
    this.talon.splice(index, 1);
    this.wasteSize--;
  }

  private sendHome(card: Code): void {
    for (;;) {
      const column = this.columns.find((cards) => cards.includes(card)) as Column;
      const tail = column.indexOf(card) + 1;
      if (tail === column.length) {
        column.pop();
        this.moves.push(`${this.names[card]}-f`);
        return;
      }
      const gap = this.gap();
      if (gap && !this.holderOf(column[tail] as Code, column)) this.put(column.splice(tail), gap);
      else if (!this.reseat(column, tail)) this.openGap();
    }
  }

  /** Joins two runs, and returns the column that this empties. */
  private openGap(): Column {
    const column = this.columns.find((cards) => cards.length > 0 && this.reseat(cards, 0));
    if (!column) throw new Error('No two runs can be joined');
    return column;
  }

  /**
   * Moves a column's cards from `index` on to a holder, if there is one. The only holder may be
   * the top of that very run, which has then wrapped through every kind of card. So some tail of it
   * fits any other column, and moving that tail first takes the holder out of the run.
   */
  private reseat(column: Column, index: number): boolean {
    const card = column[index] as Code;
    let holder = this.holderOf(card, column);
    if (!holder && this.holds(column, card)) {
      for (let split = index + 1; !holder && split < column.length; split++) {
        holder = this.holderOf(column[split] as Code, column);
        if (holder) this.put(column.splice(split), holder);
      }
    }
    if (holder) this.put(column.splice(index), holder);
    return holder !== undefined;
  }

  private put(cards: readonly Code[], column: Column): void {
    this.moves.push(`${this.names[cards[0] as Code]}-${COLUMNS[this.columns.indexOf(column)]}`);
    column.push(...cards);
  }

  private gap(): Column | undefined {
    return this.columns.find((cards) => cards.length === 0);
  }

  private holderOf(card: Code, except?: Column): Column | undefined {
    return this.columns.find((cards) => cards !== except && this.holds(cards, card));
  }

  private holds(column: Column, card: Code): boolean {
    const top = column.at(-1);
    if (top === undefined) return false;
    const kinds = holdersOf(1 << card, this.variant.buildsOnBaseRank ? BASE_RANK : 0);
    return ((this.variant.anySuit ? inEither(kinds) : kinds) & (1 << top)) !== 0;
  }
}
