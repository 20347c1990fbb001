import type { Card } from '../../cards/card.ts';
import type { Slot } from '../../layout/table-layout.ts';
import { declarationOf, isColumn } from '../../rules/piles.ts';
import * as words from '../../text/compiled/table.ts';
import { say } from '../../text/say.ts';
import { addDiv, setAttribute, setRect } from '../ui/dom.ts';
import type { AdaptedSlot } from './adapt-layout.ts';
import { markMarkup } from './face.ts';
import { clamp, type Rect, rectOf, slotPose } from './geometry.ts';
import { describePile } from './pile-words.ts';
import { groupOf } from './scene.ts';

const drawing = (name: string, box: string, path: string): string =>
  `<svg class="${name}" viewBox="${box}" aria-hidden="true"><path d="${path}"/></svg>`;
const MARKS = {
  redeal: drawing('redeal', '0 0 100 140', 'M73 70a23 23 0 1 1-7.5-17L73 60M73 46v14H59'),
  spent: drawing('no-pass', '0 0 100 140', 'M36 56l28 28M64 56L36 84'),
  cell: drawing('cell', '0 0 100 140', 'M50 50Q52 67 65 70Q52 73 50 90Q48 73 35 70Q48 67 50 50Z'),
};
const SHUFFLE_MARK = drawing(
  'shuffle',
  '0 0 100 100',
  'M24 35c26 0 22 30 50 30M24 65c26 0 22-30 50-30M66 26l9 9-9 9M66 56l9 9-9 9',
);

/** A pile's slot: its outline, caption and ring. The pile's cards are its children, bottom first. */
export class PileElement {
  readonly element: HTMLElement;
  private readonly outline: HTMLElement;
  private readonly caption: HTMLElement;
  private readonly ring: HTMLElement;
  /** A column's number, which shows while the coach may be naming it. */
  private readonly number: HTMLElement;
  private readonly cards: HTMLElement;
  private mark = '';
  /** What was last written to the page. Most moves leave most piles as they were. */
  private written = '';
  private described = '';
  private ringed = '';

  constructor(table: HTMLElement, pile: string) {
    this.element = addDiv(table, 'pile');
    this.element.dataset.pile = pile;
    this.element.setAttribute('role', 'button');
    this.element.tabIndex = -1;
    this.outline = addDiv(this.element, 'pile-outline');
    this.caption = addDiv(this.element, 'pile-caption');
    this.ring = addDiv(this.element, 'pile-ring');
    this.number = addDiv(this.element, 'pile-number');
    if (isColumn(pile)) this.number.dataset.number = `${declarationOf(pile).number}`;
    setAttribute(this.element, 'data-group', groupOf(pile));
    this.cards = addDiv(this.element, 'pile-cards');
  }

  /** `length` is how far a pile that fans downwards reaches past its slot. */
  update(name: string, slot: AdaptedSlot, cards: readonly (Card | null)[], length: number): void {
    const described = JSON.stringify([name, slot, cards.map((card) => card?.id)]);
    if (described !== this.described)
      setAttribute(this.element, 'aria-label', say(describePile(name, slot, cards)));
    this.described = described;
    const written = JSON.stringify([slot, cards.length, slot.counted && length]);
    if (written === this.written) return;
    this.written = written;
    const { x, y, width, height } = rectOf(slotPose(slot));
    // Placed by margins, so that the table stays the frame of reference for the cards inside.
    Object.assign(this.element.style, { margin: `${y}px 0 0 ${x}px`, height: `${height}px` });
    this.element.style.setProperty('--card-width', `${width}px`);
    this.element.style.setProperty('--turn', slot.angle ? `rotate(${slot.angle}deg)` : '');
    const note = slot.note ? `<i>${say(slot.note)}</i>` : '';
    const title = slot.isHemmedIn ? '' : `${name} `;
    const caption = slot.counted
      ? `${title}<b>${cards.length}</b>${note}`
      : say(slot.caption ?? '');
    this.caption.toggleAttribute('data-row', slot.rowWidth !== undefined);
    this.caption.style.setProperty('--row-width', `${slot.rowWidth ?? width}px`);
    const side = slot.leftHanded ? 'right' : 'left';
    setAttribute(this.caption, 'data-from', slot.note && side);
    if (this.caption.innerHTML !== caption) this.caption.innerHTML = caption;
    const { fan } = slot;
    const isOpen = fan.kind === 'down' && slot.counted === true;
    const steps = fan.kind === 'stepped' ? clamp(cards.length - 1, 0, fan.shown) * fan.step : 0;
    this.element.classList.toggle('long-tray', isOpen);
    this.element.style.setProperty('--overhang', `${Math.round(isOpen ? length : steps)}px`);
    this.element.classList.toggle('tray', fan.kind === 'stepped' && slot.counted === true);
    this.element.classList.toggle('slivers', fan.kind === 'stepped' && !slot.counted);
    this.element.classList.toggle('pressed-only', slot.button !== undefined);

    const mark = markupOf(name, slot);
    if (mark !== this.mark) this.outline.innerHTML = mark;
    this.mark = mark;
  }

  /** Takes in the pile's cards, moving only those that are not yet in their place. */
  adopt(cards: readonly HTMLElement[]): void {
    let occupant = this.cards.firstElementChild;
    for (const card of cards) {
      if (occupant === card) occupant = card.nextElementSibling;
      else this.cards.insertBefore(card, occupant);
    }
  }

  /** The ring shows focus, or that the pile takes the card in hand. */
  ringAround(rect: Rect): void {
    const ringed = JSON.stringify(rect);
    if (ringed === this.ringed) return;
    setRect(this.ring, rect);
    setRect(this.number, rect);
    this.ringed = ringed;
  }
}

function markupOf(name: string, { mark, button }: Slot): string {
  if (button) {
    const state = button.left > 0 ? '' : ' spent';
    return `<div class="pile-button${state}">${SHUFFLE_MARK}<span>${name}</span> <b>${say(words.pressesLeft(button))}</b></div>`;
  }
  if (typeof mark === 'object') return markMarkup(mark.rank, mark.suit);
  return mark ? MARKS[mark] : '';
}
