import type { Point } from '../../layout/table-layout.ts';
import type { PileId } from '../../rules/position.ts';
import { dropPile } from './aim.ts';
import { type Pose, rectOf } from './geometry.ts';
import type { Hand } from './hand.ts';
import type { TableRenderer } from './renderer.ts';
import type { Spot } from './scene.ts';

/** A card or run that follows the pointer. It is redrawn at most once a frame. */
export class Drag {
  private readonly renderer: TableRenderer;
  private readonly hand: Hand;
  private readonly spot: Spot;
  /** The run's poses with the pointer at the origin. */
  private readonly grip: readonly Pose[];
  private pointer: Point;
  private frame = 0;

  /** `grabbed` is the card's pose when the pointer came down on it at `pointer`. */
  constructor(renderer: TableRenderer, hand: Hand, spot: Spot, grabbed: Pose, pointer: Point) {
    this.renderer = renderer;
    this.hand = hand;
    this.spot = spot;
    this.pointer = pointer;
    renderer.setSpread(undefined);
    const top = renderer.poseAt(spot).y;
    this.grip = renderer
      .posesIn(spot.pile)
      .slice(spot.index)
      .map(({ y, width }) => ({
        x: grabbed.x - pointer.x,
        y: grabbed.y - pointer.y + y - top,
        width,
        angle: 0,
      }));
    hand.take(spot);
    if (spot.index > 0)
      renderer.spritesFrom({ ...spot, index: spot.index - 1 })[0]?.setShowing('all');
  }

  moveTo(pointer: Point): void {
    this.pointer = pointer;
    this.frame ||= requestAnimationFrame(() => this.draw());
  }

  /** Ends the drag, and returns the pile that the card was left on. */
  end(pointer: Point): PileId | undefined {
    this.pointer = pointer;
    this.draw();
    return this.pileBelow();
  }

  stop(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
  }

  private draw(): void {
    this.stop();
    for (const [order, sprite] of this.renderer.spritesFrom(this.spot).entries()) {
      sprite.hold(this.poseOf(order), order);
    }
    const pile = this.pileBelow();
    this.hand.markTargets(pile && this.hand.moveTo(pile)?.to);
  }

  private poseOf(order: number): Pose {
    const pose = this.grip[order] as Pose;
    return { ...pose, x: pose.x + this.pointer.x, y: pose.y + this.pointer.y };
  }

  private pileBelow(): PileId | undefined {
    const takes = (pile: PileId): boolean => this.hand.moveTo(pile) !== undefined;
    return dropPile(this.renderer, rectOf(this.poseOf(0)), this.pointer, this.spot.pile, takes);
  }
}
