import { type Card, makeCard } from '../../cards/card.ts';
import type { PileId } from '../../rules/position.ts';
import { addDiv, paced, setAttribute } from '../ui/dom.ts';
import { CardBody } from './card-body.ts';
import type { Placement } from './fans.ts';
import { distance, mixPoses, type Pose, rectOf, transformOf } from './geometry.ts';

/** How a change to one card is animated. */
export interface Motion {
  readonly delay: number;
  /** The card changes piles, so it passes over the others. */
  readonly travels: boolean;
}

const EASING = 'cubic-bezier(0.25, 0.8, 0.3, 1)';
const FLYING_LAYER = 300;
const HELD_LAYER = 500;

/** One card on the screen. While it lies face down it does not know which card it is. */
export class Sprite {
  readonly element: HTMLElement = addDiv(undefined, 'card');
  card: Card | null = null;
  readonly body: CardBody = new CardBody(this.element);

  private readonly onLanding: () => void;
  private pile: PileId | undefined;
  /** How it was last placed, so that a card which has not moved costs nothing. */
  private look = '';
  private isCovered = false;
  /** Left undrawn, since other cards cover it. */
  private isTucked = false;
  private drawnWidth = 0;
  private layer = 0;
  private pose: Pose = { x: 0, y: 0, width: 1, angle: 0 };
  private flight:
    | { readonly from: Pose; readonly animation: Animation; takeOff?: number }
    | undefined;

  constructor(onLanding: () => void) {
    this.onLanding = onLanding;
  }

  get isFlying(): boolean {
    return this.flight !== undefined;
  }

  /** Becomes a card, or a back for null, to be drawn when next placed. */
  turn(card: Card | null, pile: PileId): void {
    if (card === this.card && pile === this.pile) return;
    this.card = card;
    this.pile = pile;
    setAttribute(this.element, 'data-card', card ? makeCard(card) : undefined);
    setAttribute(this.element, 'data-in', card ? pile : undefined);
  }

  /** Moves the card, which takes no layout. Returns what makes it look as it should there. */
  place(placement: Placement, layer: number, wanted?: Motion): () => void {
    const { pose, isCovered = false } = placement;
    // A card that leaves with those on top of it, and lands beneath them, is never seen.
    const staysTucked = this.isTucked && isCovered && !(wanted?.travels && wanted.delay > 0);
    const motion = staysTucked ? undefined : wanted;
    this.isCovered = isCovered;
    const fromLayer = this.layer;
    this.setLayer(layer);
    const { x, y, width, angle } = this.pose;
    if (x !== pose.x || y !== pose.y || width !== pose.width || angle !== pose.angle) {
      const from = this.land();
      if (this.drawnWidth === 0) this.resize(pose);
      this.setPose(pose);
      if (motion) this.fly(from, fromLayer, motion);
    } else if (!motion) this.land();
    if (!this.flight) this.resize();
    return () => {
      this.setTucked(staysTucked);
      this.draw(placement, motion);
    };
  }

  private draw({ face, showing, indexScale, isBuried }: Placement, motion?: Motion): void {
    this.body.draw(this.card, face, isBuried === true && !motion?.travels, motion?.delay);
    const look = `${showing} ${indexScale}`;
    if (look === this.look) return;
    this.setShowing(showing);
    this.element.style.setProperty('--index-scale', indexScale.toFixed(2));
    this.element.classList.toggle('crowded', indexScale < 1);
    this.element.classList.remove('held');
    this.look = look;
  }

  /** Stops drawing the card if others cover it. They must have landed. */
  tuckAway(): void {
    this.setTucked(this.isCovered);
  }

  setShowing(showing: Placement['showing']): void {
    this.look = '';
    setAttribute(this.element, 'data-showing', showing);
  }

  /** Puts the card in the player's hand. Only its transform changes, so no layout is needed. */
  hold(pose: Pose, order: number): void {
    this.land();
    this.look = '';
    this.element.classList.add('held');
    this.setLayer(HELD_LAYER + order);
    this.setPose(pose);
  }

  private setTucked(isTucked: boolean): void {
    if (isTucked !== this.isTucked) this.element.classList.toggle('covered', isTucked);
    this.isTucked = isTucked;
  }

  private setPose(pose: Pose): void {
    this.pose = pose;
    this.element.style.transform = transformOf(pose, this.drawnWidth);
  }

  private setLayer(layer: number): void {
    if (layer === this.layer) return;
    this.layer = layer;
    if (!this.flight) this.raiseTo(layer);
  }

  private raiseTo(layer: number): void {
    this.element.style.zIndex = String(layer);
  }

  /** Cards are drawn at their real size, never scaled at rest, so that they stay sharp. */
  private resize(pose: Pose = this.pose): void {
    if (pose.width === this.drawnWidth) return;
    this.drawnWidth = pose.width;
    this.element.style.setProperty('--card-width', `${pose.width}px`);
    this.element.style.height = `${rectOf(pose).height}px`;
    this.setPose(pose);
  }

  /** Ends any flight, and returns where the card was just then. */
  private land(): Pose {
    if (!this.flight) return this.pose;
    const { from, animation, takeOff } = this.flight;
    const progress = animation.effect?.getComputedTiming().progress ?? 1;
    // A finish event may be queued already, and must not end the next flight.
    animation.onfinish = null;
    animation.cancel();
    clearTimeout(takeOff);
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
    flight.onfinish = (): void => {
      this.land();
      this.resize();
      this.onLanding();
    };
    this.flight = { from, animation: flight };
    if (!travels && fromLayer <= this.layer) return;

    // The layer is switched, not animated, which would keep the main thread busy for every frame.
    const takeOff = (): void => this.raiseTo(FLYING_LAYER + this.layer);
    if (delay === 0) {
      takeOff();
      return;
    }
    this.raiseTo(fromLayer);
    this.flight.takeOff = setTimeout(takeOff, delay);
  }
}
