import type { Player } from '../../../players/player.ts';
import { Random } from '../../../players/random.ts';
import type { Move } from '../../../rules/game.ts';
import { type Code, heightIn, NO_CARD } from '../../../search/card-sets.ts';
import type { Sliced } from '../../../search/sliced.ts';
import { NOWHERE, RealColumns, TO_FOUNDATION } from '../engine/real-columns.ts';
import { type CanfieldPosition, COLUMNS } from '../rules/position.ts';
import { mayLeaveColumn } from '../spec.ts';
import { type Habit, randomStyle, type Style } from './hasty-style.ts';

/** A hasty player reads the cards that lie face up, and remembers none. */
type FaceUp = Pick<
  RealColumns,
  | 'spec'
  | 'columns'
  | 'foundations'
  | 'reserveTop'
  | 'wasteTop'
  | 'hasStock'
  | 'mayRedeal'
  | 'gap'
  | 'endOf'
  | 'goesUp'
  | 'fitsOn'
>;

const HIGH_CARD = 8;
/** After this many redeals with no card moved, a whole pass has brought nothing. */
const REDEALS_UNTIL_STUCK = 2;
/** And after this many, nor has a pass of looking harder. */
const REDEALS_UNTIL_GIVING_UP = 3;

/** A player for one game, who takes what it sees and plans nothing. */
export function hastyPlayer(seed: number): Player<CanfieldPosition> {
  const player = new HastyPlayer(seed);
  return function* ({ position }): Sliced<Move[]> {
    yield;
    const real = new RealColumns(position);
    const choice = player.choose(real);
    if (choice === 'give up') return [];
    return [choice === 'turn' ? real.turn() : real.spell(player.card, player.to)];
  };
}

/** Plays a whole game in place, far faster than through the plain rules, and tells how many cards go up. */
export function playHastily(real: RealColumns, seed: number, style?: Style): number {
  const player = new HastyPlayer(seed, style);
  for (let choice = player.choose(real); choice !== 'give up'; choice = player.choose(real)) {
    if (choice === 'turn') real.turn();
    else real.move(player.card, player.to);
  }
  return real.cardsUp;
}

/** Picks the first move that its style notices. The seed decides its style and its oversights. */
export class HastyPlayer {
  /** The move that was last chosen. */
  card: Code = NO_CARD;
  to = NOWHERE;
  readonly style: Style;
  private readonly wasteHabits: readonly Habit[];
  private readonly random: Random;
  private idleRedeals = 0;
  /** A pass has brought nothing, which makes it look harder and stop holding cards back. */
  private isCareful = false;
  /** Its last look found nothing, so only the waste can have changed since. */
  private onlyWasteIsNew = false;

  constructor(seed: number, style?: Style) {
    this.random = new Random(seed);
    this.style = style ?? randomStyle(this.random);
    this.wasteHabits = this.style.habits.filter(
      (habit) => habit === 'wasteUp' || habit === 'wasteToColumn',
    );
  }

  choose(seen: FaceUp): 'move' | 'turn' | 'give up' {
    while (!this.notice(seen)) {
      if (seen.hasStock) return 'turn';
      if (++this.idleRedeals === REDEALS_UNTIL_GIVING_UP) return 'give up';
      // With no waste to turn over, or no pass left, it just looks again.
      if (seen.mayRedeal) return 'turn';
    }
    this.idleRedeals = 0;
    return 'move';
  }

  private notice(seen: FaceUp): boolean {
    const isStuck = this.idleRedeals >= REDEALS_UNTIL_STUCK;
    const onlyWaste = this.onlyWasteIsNew && isStuck === this.isCareful;
    this.isCareful = isStuck;
    this.onlyWasteIsNew = false;
    if (!onlyWaste && this.move(seen.reserveTop, seen.gap)) return true;

    const seesWaste = isStuck || !this.random.chance(this.style.oversight);
    const waste = seesWaste ? seen.wasteTop : NO_CARD;
    for (const habit of onlyWaste ? this.wasteHabits : this.style.habits) {
      if (this.follow(habit, seen, waste)) return true;
    }
    this.onlyWasteIsNew = true;
    return false;
  }

  private follow(habit: Habit, seen: FaceUp, waste: Code): boolean {
    switch (habit) {
      case 'reserveUp':
        return seen.goesUp(seen.reserveTop) && this.move(seen.reserveTop, TO_FOUNDATION);
      case 'reserveToColumn':
        return this.move(seen.reserveTop, this.holder(seen, seen.reserveTop));
      case 'wasteUp':
        return this.sendsUp(seen, waste) && this.move(waste, TO_FOUNDATION);
      case 'wasteToColumn':
        return this.placeWaste(seen, waste);
      default:
        for (let turn = 0; turn < COLUMNS.length; turn++) {
          if (this.moveFromColumn(habit, seen, this.column(turn))) return true;
        }
        return false;
    }
  }

  private placeWaste(seen: FaceUp, card: Code): boolean {
    if (this.move(card, this.holder(seen, card))) {
      return this.isCareful || !this.random.chance(this.style.choosiness) || wouldHold(seen, card);
    }
    const savesGap = this.style.savesGaps && !this.isCareful && heightIn(card) < HIGH_CARD;
    return !savesGap && this.move(card, seen.gap);
  }

  private moveFromColumn(habit: Habit, seen: FaceUp, from: number): boolean {
    const cards = seen.columns[from] as readonly Code[];
    if (cards.length === 0) return false;
    if (habit === 'columnUp')
      return this.sendsUp(seen, seen.endOf(from)) && this.move(seen.endOf(from), TO_FOUNDATION);
    if (habit === 'joinColumns')
      return this.move(cards[0] as Code, this.holder(seen, cards[0] as Code, from));
    for (let index = 1; index < cards.length; index++) {
      if (
        !this.sendsUp(seen, cards[index - 1] as Code) ||
        !mayLeaveColumn(seen.spec, index, cards.length)
      )
        continue;
      const tail = cards[index] as Code;
      if (this.move(tail, this.holder(seen, tail, from))) return true;
      if (this.style.uncoversIntoGaps && this.move(tail, seen.gap)) return true;
    }
    return false;
  }

  private sendsUp(seen: FaceUp, card: Code): boolean {
    if (!seen.goesUp(card)) return false;
    return this.isCareful || heightIn(card) - this.style.lead <= Math.min(...seen.foundations);
  }

  /** A column whose end takes the card. Cards from a column never cover one that can go up. */
  private holder(seen: FaceUp, card: Code, from = NOWHERE): number {
    const wraps = seen.spec.base === 'open' && this.style.buildsOnBaseRank;
    for (let turn = 0; turn < COLUMNS.length; turn++) {
      const to = this.column(turn);
      const end = seen.endOf(to);
      if (to !== from && seen.fitsOn(card, end, wraps) && (from === NOWHERE || !seen.goesUp(end)))
        return to;
    }
    return NOWHERE;
  }

  private column(turn: number): number {
    return this.style.fromTheRight ? COLUMNS.length - 1 - turn : turn;
  }

  private move(card: Code, to: number): boolean {
    this.card = card;
    this.to = to;
    return card !== NO_CARD && to !== NOWHERE;
  }
}

/** Whether the reserve's card or a whole column could go on this card. */
function wouldHold(seen: FaceUp, card: Code): boolean {
  const waiting = [seen.reserveTop, ...seen.columns.map((cards) => cards[0] ?? NO_CARD)];
  return waiting.some((other) => seen.fitsOn(other, card, true));
}
