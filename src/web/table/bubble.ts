import { addDiv } from '../ui/dom.ts';
import { centreOf, clamp, type Rect } from './geometry.ts';

const SHOWN_MS = 3600;
const MARGIN = 8;

/** A few words beside a card, where the player is already looking. */
export class Bubble {
  private readonly table: HTMLElement;
  private readonly element: HTMLElement;
  private timer = 0;

  constructor(table: HTMLElement) {
    this.table = table;
    this.element = addDiv(table, 'bubble');
    this.element.setAttribute('role', 'status');
  }

  show(text: string, beside: Rect): void {
    const { element, table } = this;
    element.textContent = text;
    const { offsetWidth: width, offsetHeight: height } = element;
    const x = clamp(centreOf(beside).x - width / 2, MARGIN, table.clientWidth - width - MARGIN);
    const below = beside.y + beside.height + MARGIN;
    const y = below + height < table.clientHeight ? below : beside.y - height - MARGIN;
    element.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px)`;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.hide(), SHOWN_MS);
  }

  hide(): void {
    this.element.replaceChildren();
  }
}
