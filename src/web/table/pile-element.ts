import type { Card } from '../../cards/card.ts';
import { aRank, cardName } from '../../cards/names.ts';
import type { Slot, SlotMark } from '../../games/table-layout.ts';
import { addDiv, setAttribute, setRect } from './dom.ts';
import { markMarkup } from './face.ts';
import { clamp, type Rect, rectOf, slotPose } from './geometry.ts';

const REDEAL_MARK = `<svg class="redeal" viewBox="0 0 100 140" aria-hidden="true">
  <path d="M73 70a23 23 0 1 1-7.5-17L73 60M73 46v14H59"/></svg>`;

/** A pile's slot: its outline, caption and ring. The pile's cards are its children, bottom first. */
export class PileElement {
  readonly element: HTMLElement;
  private readonly outline: HTMLElement;
  private readonly caption: HTMLElement;
  private readonly ring: HTMLElement;
  private readonly cards: HTMLElement;
  private mark = '';

  constructor(table: HTMLElement, pile: string) {
    this.element = addDiv(table, 'pile');
    this.element.dataset.pile = pile;
    this.element.role = 'button';
    this.element.tabIndex = -1;
    this.outline = addDiv(this.element, 'pile-outline');
    this.caption = addDiv(this.element, 'pile-caption');
    this.ring = addDiv(this.element, 'pile-ring');
    this.cards = addDiv(this.element, 'pile-cards');
  }

  update(slot: Slot, cards: readonly (Card | null)[]): void {
    const { x, y, width, height } = rectOf(slotPose(slot));
    // Placed by margins, so that the table stays the frame of reference for the cards inside.
    Object.assign(this.element.style, { margin: `${y}px 0 0 ${x}px`, height: `${height}px` });
    this.element.style.setProperty('--card-width', `${width}px`);
    this.element.style.setProperty('--angle', `${slot.angle ?? 0}deg`);
    setAttribute(this.element, 'aria-label', describe(slot, cards));
    const caption = slot.counted ? `${slot.name} <b>${cards.length}</b>` : '';
    if (this.caption.innerHTML !== caption) this.caption.innerHTML = caption;
    const { fan } = slot;
    const overhang = fan.kind === 'stepped' ? clamp(cards.length - 1, 0, fan.shown) * fan.step : 0;
    this.element.style.setProperty('--overhang', `${Math.round(overhang)}px`);
    this.element.classList.toggle('tray', fan.kind === 'stepped');
    const mark = markupOf(slot.mark);
    if (mark !== this.mark) this.outline.innerHTML = mark;
    this.mark = mark;
  }

  /** Takes in the pile's cards, moving only those that are not yet in their place. */
  adopt(cards: readonly HTMLElement[]): void {
    for (const [index, card] of cards.entries()) {
      const occupant = this.cards.children[index] ?? null;
      if (occupant !== card) this.cards.insertBefore(card, occupant);
    }
  }

  /** The ring shows focus, or that the pile takes the card in hand. */
  ringAround(rect: Rect): void {
    setRect(this.ring, rect);
  }
}

function markupOf(mark: SlotMark | undefined): string {
  if (mark === undefined) return '';
  return mark === 'redeal' ? REDEAL_MARK : markMarkup(mark.rank, mark.suit);
}

function describe({ name, fan, mark, counted }: Slot, cards: readonly (Card | null)[]): string {
  if (cards.length === 0) {
    if (mark === 'redeal') return `${name}: empty, turn the waste over`;
    return mark ? `${name}: empty, starts with ${aRank(mark.rank)}` : `${name}: empty`;
  }
  const shown = fan.kind === 'down' ? cards.length : fan.kind === 'right' ? fan.shown : 1;
  const names = cards.slice(-shown).flatMap((card) => (card ? cardName(card) : []));
  const count = counted ? [`${cards.length} ${cards.length === 1 ? 'card' : 'cards'}`] : [];
  return `${name}: ${[...count, ...names].join(', ')}`;
}
