import { type Card, makeCard } from '../../cards/card.ts';
import type { PileId } from '../../games/position.ts';
import { addDiv, paced, setAttribute } from './dom.ts';
import { faceMarkup } from './face.ts';
import type { FaceStyle, Placement } from './fans.ts';
import { distance, mixPoses, type Pose, rectOf, transformOf } from './geometry.ts';

/** How a change to one card is animated. */
export interface Motion {
  readonly delay: number;
  /** The card changes piles, so it passes over the others. */
  readonly travels: boolean;
}

const EASING = 'cubic-bezier(0.25, 0.8, 0.3, 1)';
const FLIP_MS = 220;
const FLYING_LAYER = 300;
const HELD_LAYER = 500;

/** One card on the screen. While it lies face down it does not know which card it is. */
export class Sprite {
  readonly element: HTMLElement = addDiv(undefined, 'card');
  card: Card | null = null;

  private readonly body = addDiv(this.element, 'card-body');
  private readonly face = addDiv(this.body, 'card-face');
  private readonly back = addDiv(this.body, 'card-back');
  private style: FaceStyle = 'compact';
  private drawn = '';
  private drawnWidth = 0;
  private layer = 0;
  private pose: Pose = { x: 0, y: 0, width: 1, angle: 0 };
  private flight: { readonly from: Pose; readonly animations: Animation[] } | undefined;
  private flip: Animation[] = [];

  /** Becomes a card, or a back for null, to be drawn when next placed. */
  turn(card: Card | null, pile: PileId, motion?: Motion): void {
    const turnsOver = !card !== !this.card;
    this.card = card;
    setAttribute(this.element, 'data-card', card ? makeCard(card) : undefined);
    setAttribute(this.element, 'data-in', card ? pile : undefined);
    if (turnsOver) {
      for (const animation of this.flip) animation.cancel();
      this.flip = motion ? this.animateFlip(motion.delay) : [];
    }
  }

  place({ pose, face, showing, indexScale }: Placement, layer: number, motion?: Motion): void {
    this.style = face;
    this.paint();
    this.setShowing(showing);
    this.element.style.setProperty('--index-scale', indexScale.toFixed(2));
    this.element.classList.remove('held');
    const fromLayer = this.layer;
    this.setLayer(layer);
    const { x, y, width, angle } = this.pose;
    if (x === pose.x && y === pose.y && width === pose.width && angle === pose.angle) {
      if (!motion) this.land();
      return;
    }
    const from = this.land();
    this.resize(pose.width);
    this.setPose(pose);
    if (motion) this.fly(from, fromLayer, motion);
  }

  setShowing(showing: Placement['showing']): void {
    setAttribute(this.element, 'data-showing', showing);
  }

  /** Puts the card in the player's hand. Only its transform changes, so no layout is needed. */
  hold(pose: Pose, order: number): void {
    this.land();
    this.element.classList.add('held');
    this.setLayer(HELD_LAYER + order);
    this.setPose(pose);
  }

  shake(): void {
    const translate = ['0', '-6%', '5%', '-3%', '2%', '0'];
    this.body.animate({ translate }, { duration: 320, easing: 'ease-out' });
  }

  private setPose(pose: Pose): void {
    this.pose = pose;
    this.element.style.transform = transformOf(pose, this.drawnWidth);
  }

  private setLayer(layer: number): void {
    this.layer = layer;
    if (!this.flight) this.raiseTo(layer);
  }

  private raiseTo(layer: number): void {
    this.element.style.zIndex = String(layer);
  }

  /** Cards are drawn at their real size, never scaled at rest, so that they stay sharp. */
  private resize(width: number): void {
    if (width === this.drawnWidth) return;
    this.drawnWidth = width;
    this.element.style.setProperty('--card-width', `${width}px`);
    this.element.style.height = `${rectOf({ ...this.pose, width }).height}px`;
  }

  /** Ends any flight, and returns where the card was just then. */
  private land(): Pose {
    if (!this.flight) return this.pose;
    const { from, animations } = this.flight;
    const progress = animations[0]?.effect?.getComputedTiming().progress ?? 1;
    for (const animation of animations) {
      // A finish event may be queued already, and must not end the next flight.
      animation.onfinish = null;
      animation.cancel();
    }
    this.flight = undefined;
    this.raiseTo(this.layer);
    return mixPoses(from, this.pose, progress);
  }

  private fly(from: Pose, fromLayer: number, { delay, travels }: Motion): void {
    const { element } = this;
    const duration = paced(Math.min(380, 170 + (distance(from, this.pose) / this.pose.width) * 38));
    const transform = [from, this.pose].map((pose) => transformOf(pose, this.drawnWidth));
    const flight = element.animate(
      { transform },
      { delay, duration, easing: EASING, fill: 'backwards' },
    );
    flight.onfinish = (): void => void this.land();
    this.flight = { from, animations: [flight] };
    if (!travels && fromLayer <= this.layer) return;

    // The layer is switched, not animated, which would keep the main thread busy for every frame.
    const takeOff = (): void => this.raiseTo(FLYING_LAYER + this.layer);
    if (delay === 0) {
      takeOff();
      return;
    }
    this.raiseTo(fromLayer);
    const wait = element.animate(null, delay);
    wait.onfinish = takeOff;
    this.flight.animations.push(wait);
  }

  /** The card narrows to a line, changes sides, and widens again. */
  private animateFlip(delay: number): Animation[] {
    const timing = { delay, duration: paced(FLIP_MS), fill: 'backwards' } as const;
    const [before, after] = this.card ? [1, 0] : [0, 1];
    const opacity = [before, before, after, after];
    const narrowing = this.body.animate(
      { scale: ['1 1', '0 1.05', '1 1'], easing: ['ease-in', 'ease-out'] },
      timing,
    );
    narrowing.onfinish = (): void => this.paint();
    return [narrowing, this.back.animate({ opacity, offset: [0, 0.5, 0.5, 1] }, timing)];
  }

  private paint(): void {
    // A card that is turning face down keeps its face until the flip is over.
    if (!this.card && this.flip[0]?.playState === 'running') return;
    const wanted = this.card ? `${makeCard(this.card)} ${this.style}` : '';
    if (wanted === this.drawn) return;
    this.drawn = wanted;
    this.face.innerHTML = this.card ? faceMarkup(this.card, this.style) : '';
  }
}
