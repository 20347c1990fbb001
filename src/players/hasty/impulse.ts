import { COLUMNS } from '../../games/canfield/position.ts';
import type { Random } from '../random.ts';
import { type Face, fitsOn, type Glance, goesUp, heightOf, NO_CARD } from './glance.ts';
import type { Habit, Style } from './style.ts';

// Places to move from and to, after the columns 0 to 3.
export const RESERVE = 4;
export const WASTE = 5;
export const FOUNDATION = 6;

const NOWHERE = -1;
const HIGH_CARD = 8;

/** Picks the first move that its style notices. One serves for a whole game. */
export class Impulse {
  /** The move that `notice` last found. */
  card: Face = NO_CARD;
  from = NOWHERE;
  to = NOWHERE;
  readonly style: Style;
  private readonly wasteHabits: readonly Habit[];
  private readonly random: Random;
  private isCareful = false;
  /** Its last look found nothing, so only the waste can have changed since. */
  private onlyWasteIsNew = false;

  constructor(style: Style, random: Random) {
    this.style = style;
    this.wasteHabits = style.habits.filter((habit) => habit.startsWith('waste'));
    this.random = random;
  }

  /**
   * Looks for a card to move. `isStuck` says that a pass through the stock has just brought
   * nothing, which makes it look harder and stop holding cards back.
   */
  notice(glance: Glance, isStuck: boolean): boolean {
    const onlyWaste = this.onlyWasteIsNew && isStuck === this.isCareful;
    this.isCareful = isStuck;
    this.onlyWasteIsNew = false;
    if (!onlyWaste && this.move(glance.reserve, RESERVE, this.gap(glance))) return true;
    const seesWaste = isStuck || !this.random.chance(this.style.oversight);
    const waste = seesWaste ? glance.waste : NO_CARD;
    for (const habit of onlyWaste ? this.wasteHabits : this.style.habits) {
      if (this.follow(habit, glance, waste)) return true;
    }
    this.onlyWasteIsNew = true;
    return false;
  }

  private follow(habit: Habit, glance: Glance, waste: Face): boolean {
    switch (habit) {
      case 'reserveUp':
        return goesUp(glance, glance.reserve) && this.move(glance.reserve, RESERVE, FOUNDATION);
      case 'reserveToColumn':
        return this.move(glance.reserve, RESERVE, this.holder(glance, glance.reserve));
      case 'wasteUp':
        return this.sendsUp(glance, waste) && this.move(waste, WASTE, FOUNDATION);
      case 'wasteToColumn':
        return this.placeWaste(glance, waste);
      default:
        for (let turn = 0; turn < COLUMNS.length; turn++) {
          if (this.moveFromColumn(habit, glance, this.column(turn))) return true;
        }
        return false;
    }
  }

  private placeWaste(glance: Glance, card: Face): boolean {
    if (this.move(card, WASTE, this.holder(glance, card))) {
      return (
        this.isCareful || !this.random.chance(this.style.choosiness) || wouldHold(glance, card)
      );
    }
    const savesGap = this.style.savesGaps && !this.isCareful && heightOf(card) < HIGH_CARD;
    return !savesGap && this.move(card, WASTE, this.gap(glance));
  }

  private moveFromColumn(habit: Habit, glance: Glance, from: number): boolean {
    const cards = glance.columns[from] as readonly Face[];
    if (cards.length === 0) return false;
    if (habit === 'columnUp') {
      const end = cards[cards.length - 1] as Face;
      return this.sendsUp(glance, end) && this.move(end, from, FOUNDATION);
    }
    if (habit === 'joinColumns') {
      return this.move(cards[0] as Face, from, this.holder(glance, cards[0] as Face, from));
    }
    for (let index = 1; index < cards.length; index++) {
      if (!this.sendsUp(glance, cards[index - 1] as Face)) continue;
      const tail = cards[index] as Face;
      if (this.move(tail, from, this.holder(glance, tail, from))) return true;
      if (this.style.uncoversIntoGaps && this.move(tail, from, this.gap(glance))) return true;
    }
    return false;
  }

  private sendsUp(glance: Glance, card: Face): boolean {
    if (!goesUp(glance, card)) return false;
    return this.isCareful || heightOf(card) - this.style.lead <= lowestFoundation(glance);
  }

  /** A column whose end takes the card. Cards from a column never cover one that can go up. */
  private holder(glance: Glance, card: Face, from = NOWHERE): number {
    if (card === NO_CARD) return NOWHERE;
    for (let turn = 0; turn < COLUMNS.length; turn++) {
      const to = this.column(turn);
      const cards = glance.columns[to] as readonly Face[];
      if (to === from || cards.length === 0) continue;
      const end = cards[cards.length - 1] as Face;
      if (!fitsOn(glance, card, end)) continue;
      if (heightOf(end) === 0 && !(glance.buildsOnBaseRank && this.style.buildsOnBaseRank))
        continue;
      if (from === NOWHERE || !goesUp(glance, end)) return to;
    }
    return NOWHERE;
  }

  /** The leftmost, which is also the one that the rules would fill. */
  private gap({ columns }: Glance): number {
    for (let to = 0; to < COLUMNS.length; to++) if (columns[to]?.length === 0) return to;
    return NOWHERE;
  }

  private column(turn: number): number {
    return this.style.fromTheRight ? COLUMNS.length - 1 - turn : turn;
  }

  private move(card: Face, from: number, to: number): boolean {
    this.card = card;
    this.from = from;
    this.to = to;
    return card !== NO_CARD && to !== NOWHERE;
  }
}

/** Whether the reserve's card or a whole column could go on this card. */
function wouldHold(glance: Glance, card: Face): boolean {
  const waiting = [glance.reserve, ...glance.columns.map((cards) => cards[0] ?? NO_CARD)];
  return waiting.some((other) => other !== NO_CARD && fitsOn(glance, other, card));
}

function lowestFoundation({ foundations }: Glance): number {
  return foundations.reduce((a, b) => Math.min(a, b));
}

/** After this many redeals with no card moved, a whole pass has brought nothing. */
export const REDEALS_UNTIL_STUCK = 2;
/** And after this many, nor has a pass of looking harder. */
export const REDEALS_UNTIL_GIVING_UP = 3;
