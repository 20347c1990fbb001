import { dealtFrom } from '../../layout/slots.ts';
import type { Size, Slot } from '../../layout/table-layout.ts';
import { STOCK } from '../../rules/piles.ts';
import type { PileId } from '../../rules/position.ts';
import { addDiv, paced, prefersReducedMotion } from '../ui/dom.ts';
import { afterPaint } from '../ui/later.ts';
import { adaptLayout, type DisplayOptions } from './adapt-layout.ts';
import { docked, dockHeight } from './dock.ts';
import { faceOf, isTight, leastDepth, type Placement, placeCards, spreadCards } from './fans.ts';
import { type Pose, type Rect, rectOf, slotPose, union } from './geometry.ts';
import { CLEARANCE, type Leeway, leastFor, leewayOf } from './leeway.ts';
import { delaysOf, matchSprites } from './matching.ts';
import { PileElement } from './pile-element.ts';
import type { Change, Scene, Spot } from './scene.ts';
import { type Motion, Sprite } from './sprite.ts';

const DEAL_BEAT_MS = 42;
const LONGEST_DEAL_MS = 1300;
/** The share of the table's height that may stay empty, to save resizing the cards for each hint. */
const MOST_KEPT_FREE = 0.22;
const SPREAD_LAYER = 120;
const GLIDE: Motion = { delay: 0, travels: false };

/** What there is to point at. */
export type Surface = Pick<TableRenderer, 'scene' | 'slots' | 'spread' | 'posesIn'>;

/** Draws a scene: owns the piles and the cards, and knows where each one rests. */
export class TableRenderer {
  readonly root: HTMLElement;
  readonly piles: Map<PileId, PileElement> = new Map();
  scene: Scene;
  size: Size;
  slots: readonly Slot[];
  /** The tight column that is spread out over the table, if any. */
  spread: PileId | undefined;
  onDrawn: () => void = () => {};

  private readonly display: DisplayOptions;
  private readonly undrawn: (() => void)[] = [];
  private sprites = new Map<PileId, Sprite[]>();
  private readonly poses = new Map<PileId, readonly Pose[]>();
  /** What lies over the foot of the table, such as a notice. */
  private covers: readonly Rect[] = [];
  /** The height last given up to a notice. */
  private yielded = 0;
  /** Found afresh for each deal and each size. */
  private leeway: Leeway | undefined;
  /** The height kept for the stock and the waste. Notices lie above it. */
  private dock = -1;

  constructor(root: HTMLElement, scene: Scene, display: DisplayOptions) {
    this.root = root;
    this.display = display;
    this.scene = scene;
    this.size = { width: root.clientWidth, height: root.clientHeight };
    this.slots = this.layOut();
    addDiv(root, 'spread-shade');
  }

  show(scene: Scene, change: Change): void {
    this.draw();
    this.scene = scene;
    this.spread = undefined;
    if (change.kind === 'deal' || change.kind === 'resume') this.leeway = undefined;
    this.slots = this.layOut();
    const animates = change.kind !== 'resume' && !prefersReducedMotion();
    const delays = delaysOf(change);
    const origins = new Map(
      [...this.sprites].flatMap(([pile, sprites]) => sprites.map((sprite) => [sprite, pile])),
    );
    this.sprites = matchSprites(
      this.sprites,
      scene.view,
      delays,
      () => new Sprite(() => this.tuckAway()),
    );
    const dealDelays = animates && change.kind === 'deal' ? this.gatherForDeal() : undefined;

    const motions = new Map<Sprite, Motion>();
    for (const [pile, sprites] of this.sprites) {
      for (const [index, sprite] of sprites.entries()) {
        const card = scene.view[pile]?.[index] ?? null;
        const delay = dealDelays?.get(sprite) ?? delays.get((card ?? sprite.card)?.id ?? '') ?? 0;
        const travels = dealDelays ? dealDelays.has(sprite) : origins.get(sprite) !== pile;
        if (animates) motions.set(sprite, { delay: paced(delay), travels });
        origins.delete(sprite);
        sprite.turn(card, pile);
      }
    }
    for (const unused of origins.keys()) unused.element.remove();
    const isBare = this.piles.size === 0;
    this.arrange((sprite) => motions.get(sprite));
    // Setting a card off costs a frame far less than drawing it in its new pile.
    if (animates && !isBare) afterPaint(() => this.draw());
    else this.draw();
  }

  resize(size: Size): void {
    const rise = size.height - this.size.height;
    this.covers = this.covers.map((cover) => ({ ...cover, y: cover.y + rise }));
    this.size = size;
    this.leeway = undefined;
    this.spread = undefined;
    this.slots = this.layOut();
    this.arrange(() => undefined);
    this.draw();
  }

  keepClearOf(covers: readonly Rect[]): void {
    this.covers = covers;
    this.slots = this.layOut();
    this.settle();
  }

  setSpread(pile: PileId | undefined): void {
    if (pile === this.spread) return;
    this.spread = pile;
    this.settle();
  }

  /** Lets every card glide to where it rests. */
  settle(): void {
    const motion = prefersReducedMotion() ? undefined : GLIDE;
    this.arrange(() => motion);
    this.draw();
  }

  /** How far down a pile's cards may reach. */
  floorOf({ x, y, cardWidth, angle }: Slot): number {
    if (y >= this.size.height - this.dock) return this.size.height;
    // A card that is turned reaches further to each side.
    const lean = angle ? cardWidth * 0.6 : 0;
    const below = this.covers.filter(
      (cover) => cover.x < x + cardWidth + lean && x - lean < cover.x + cover.width,
    );
    return Math.min(this.size.height, ...below.map(({ y }) => y - CLEARANCE));
  }

  /** The part of the table that nothing lies over. */
  get clearSize(): Size {
    const { width, height } = this.size;
    return { width, height: Math.min(height, ...this.covers.map(({ y }) => y)) };
  }

  slotOf(pile: PileId): Slot {
    return this.slots.find((slot) => slot.pile === pile) as Slot;
  }

  /** Whether a column is tight, and is not spread already. */
  canSpread(pile: PileId): boolean {
    const slot = this.slotOf(pile);
    return pile !== this.spread && isTight(slot, this.scene.view[pile] ?? [], this.floorOf(slot));
  }

  posesIn(pile: PileId): readonly Pose[] {
    return this.poses.get(pile) ?? [];
  }

  /** The table as it lies now, to be asked about after it has changed. */
  snapshot(): Surface {
    const { scene, slots, spread } = this;
    const poses = new Map(this.poses);
    return { scene, slots, spread, posesIn: (pile) => poses.get(pile) ?? [] };
  }

  poseAt({ pile, index }: Spot): Pose {
    return this.posesIn(pile)[index] ?? slotPose(this.slotOf(pile));
  }

  /** The box around a card and all that lies on it. */
  rectFrom(spot: Spot): Rect {
    const run = this.posesIn(spot.pile).slice(spot.index + 1);
    return run.map(rectOf).reduce(union, rectOf(this.poseAt(spot)));
  }

  /** A card's sprite and those that lie on it. */
  spritesFrom({ pile, index }: Spot): Sprite[] {
    return this.sprites.get(pile)?.slice(Math.max(0, index)) ?? [];
  }

  /** The tallest notice that the cards can make room for. */
  roomForNotice(): number {
    const slots = this.fitted(this.leeway?.most ?? 0);
    return this.size.height - this.dock - this.reachOf(slots, this.scene.view) - CLEARANCE;
  }

  /** Columns close up to clear a notice. If that is not enough for some pile, the cards shrink a little. */
  private layOut(): Slot[] {
    const { size, display, scene } = this;
    const dock = display.thumbStock && scene.view[STOCK] ? dockHeight(size) : 0;
    if (dock !== this.dock) this.root.parentElement?.style.setProperty('--dock', `${dock}px`);
    this.dock = dock;
    const height = size.height - dock;
    if (!this.leeway || this.yielded > height * MOST_KEPT_FREE) this.yielded = 0;
    const fitting = (yielded: number): Slot[] => this.fitted(yielded);
    this.leeway ??= leewayOf(fitting, height, (slots) => this.reachOf(slots, {}));
    const isClear = (slot: Slot): boolean =>
      slot.y + leastDepth(slot, scene.view[slot.pile] ?? []) <= this.floorOf(slot);
    this.yielded = leastFor(
      Math.max(this.yielded, this.leeway.least),
      this.leeway.most,
      (yielded) => this.covers.length === 0 || fitting(yielded).every(isClear),
    );
    return fitting(this.yielded);
  }

  private fitted(yielded: number): Slot[] {
    const { size, dock } = this;
    const height = size.height - dock;
    const space = { width: size.width, height, room: height - yielded, hasDock: dock > 0 };
    const own = this.scene.layout(space);
    return adaptLayout(dock > 0 ? docked(own, size) : own, size.width, this.display);
  }

  /** How far down the piles above the dock must reach. */
  private reachOf(slots: readonly Slot[], view: Scene['view']): number {
    const above = slots.filter(({ y }) => this.dock === 0 || y < this.size.height - this.dock);
    return Math.max(...above.map((slot) => slot.y + leastDepth(slot, view[slot.pile] ?? [])));
  }

  /** Sends every card to its place, and notes what is left to draw. */
  private arrange(motionOf: (sprite: Sprite) => Motion | undefined): void {
    this.draw();
    this.root.classList.toggle('has-spread', this.spread !== undefined);
    for (const slot of this.slots) {
      const { pile } = slot;
      const cards = this.scene.view[pile] ?? [];
      const sprites = this.sprites.get(pile) ?? [];
      const isSpread = pile === this.spread;
      const resting = placeCards(slot, cards, this.floorOf(slot));
      const placements = isSpread ? spreadCards(slot, cards.length, this.clearSize) : resting;
      const poses = placements.map(({ pose }) => pose);
      this.poses.set(pile, poses);

      const element = this.piles.get(pile) ?? new PileElement(this.root, pile);
      this.piles.set(pile, element);
      this.undrawn.push(() => {
        const length = (resting.at(-1)?.pose.y ?? slot.y) - slot.y;
        element.update(this.scene.nameOf(pile), slot, cards, length);
        element.adopt(sprites.map((sprite) => sprite.element));
        element.ringAround(this.rectFrom({ pile, index: cards.length - 1 }));
      });
      for (const [index, sprite] of sprites.entries()) {
        const layer = (isSpread ? SPREAD_LAYER : 1) + index;
        this.undrawn.push(sprite.place(placements[index] as Placement, layer, motionOf(sprite)));
      }
    }
  }

  private draw(): void {
    if (this.undrawn.length === 0) return;
    for (const draw of this.undrawn.splice(0)) draw();
    this.tuckAway();
    this.onDrawn();
  }

  private tuckAway(): void {
    const sprites = [...this.sprites.values()].flat();
    if (sprites.some(({ isFlying }) => isFlying)) return;
    for (const sprite of sprites) sprite.tuckAway();
  }

  /** Squares the whole deck face down, and returns when each card is dealt from it. */
  private gatherForDeal(): Map<Sprite, number> {
    const dealFrom = dealtFrom(this.slots);
    const from = this.slotOf(dealFrom);
    const deck: Placement = {
      pose: slotPose(from),
      face: faceOf(from),
      showing: 'edge',
      indexScale: 1,
      isCovered: true,
    };
    // The deepest pile first, as a dealer counts it off before laying out the rest.
    const dealt = this.slots
      .filter(({ pile }) => pile !== dealFrom)
      .map(({ pile }) => this.sprites.get(pile) ?? [])
      .sort((a, b) => b.length - a.length)
      .flat();
    const stock = this.sprites.get(dealFrom) ?? [];
    for (const [index, sprite] of [...stock, ...dealt].entries()) {
      sprite.turn(null, dealFrom);
      sprite.place(deck, index + 1)();
      sprite.tuckAway();
    }
    const beat = Math.min(DEAL_BEAT_MS, LONGEST_DEAL_MS / dealt.length);
    return new Map(dealt.map((sprite, order) => [sprite, order * beat]));
  }
}
