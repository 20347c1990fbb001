import { type Card, makeCard } from '../../cards/card.ts';
import { addDiv, paced } from '../ui/dom.ts';
import { faceMarkup } from './face.ts';
import type { FaceStyle } from './fans.ts';

const FLIP_MS = 220;

/** A card's two sides. A face is drawn only when it is about to be seen, which spreads a deal's work. */
export class CardBody {
  private readonly element: HTMLElement;
  private readonly face: HTMLElement;
  private readonly back: HTMLElement;
  private card: Card | null = null;
  private style: FaceStyle = 'compact';
  private isBuried = false;
  private drawn = '';
  private flip: Animation[] = [];
  /** The timer of a flip that has yet to begin. */
  private waiting = 0;

  constructor(sprite: HTMLElement) {
    this.element = addDiv(sprite, 'card-body');
    this.face = addDiv(undefined, 'card-face');
    this.back = addDiv(this.element, 'card-back');
  }

  /** Shows a card, or a back for null. With a delay, it is seen to turn over after it. */
  draw(card: Card | null, style: FaceStyle, isBuried: boolean, delay: number | undefined): void {
    const turnsOver = !card !== !this.card;
    const isChanged = card !== this.card || style !== this.style || isBuried !== this.isBuried;
    [this.card, this.style, this.isBuried] = [card, style, isBuried];
    if (turnsOver) {
      this.stopFlip();
      if (delay === 0) this.startFlip();
      else if (delay) this.waiting = setTimeout(() => this.startFlip(), delay);
    }
    if (isChanged) this.paint();
  }

  shake(): void {
    const transform = [0, -6, 5, -3, 2, 0].map((by) => `translateX(${by}%)`);
    this.element.animate({ transform }, { duration: 320, easing: 'ease-out' });
  }

  private stopFlip(): void {
    for (const animation of this.flip.splice(0)) {
      animation.onfinish = null;
      animation.cancel();
    }
    clearTimeout(this.waiting);
    this.waiting = 0;
  }

  /** The card narrows to a line, changes sides, and widens again. */
  private startFlip(): void {
    this.stopFlip();
    const timing = { duration: paced(FLIP_MS) };
    const [before, after] = this.card ? [1, 0] : [0, 1];
    const opacity = [before, before, after, after];
    const narrowing = this.element.animate(
      {
        transform: ['scale(1, 1)', 'scale(0, 1.05)', 'scale(1, 1)'],
        easing: ['ease-in', 'ease-out'],
      },
      timing,
    );
    narrowing.onfinish = (): void => {
      this.stopFlip();
      this.paint();
    };
    this.flip = [
      narrowing,
      this.back.animate({ opacity, offset: [0, 0.5, 0.5, 1] }, { ...timing, fill: 'forwards' }),
    ];
    this.paint();
  }

  private paint(): void {
    const { card, style } = this;
    if (this.waiting) return;
    const isFlipping = this.flip.length > 0;
    // A side that cannot be seen is left out, since every element slows the opening of a dialog.
    if (!card && !isFlipping) this.face.remove();
    else if (!this.face.parentNode) this.element.prepend(this.face);
    if (card && !isFlipping) this.back.remove();
    else if (!this.back.parentNode) this.element.append(this.back);
    // A card that is turning face down keeps its face until the flip is over.
    if (!card && isFlipping) return;
    const wanted = card ? `${makeCard(card)} ${style}` : '';
    if (wanted === this.drawn) return;
    // A buried card can wait for its face, but must not keep another's.
    const isSeen = card !== null && (isFlipping || !this.isBuried);
    this.drawn = isSeen ? wanted : '';
    this.face.innerHTML = isSeen ? faceMarkup(card, style) : '';
  }
}
