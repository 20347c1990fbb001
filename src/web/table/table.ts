import type { PileId } from '../../rules/position.ts';
import type { DisplayOptions } from './adapt-layout.ts';
import type { Rect } from './geometry.ts';
import { Hand, type TableHost } from './hand.ts';
import { KeyboardInput } from './keyboard.ts';
import { PointerInput } from './pointer.ts';
import { TableRenderer } from './renderer.ts';
import { type Change, type Scene, topSpot } from './scene.ts';
import { type Suggested, Suggestion } from './suggestion.ts';

/** The card table. It knows no game: it shows a scene, and plays one of the scene's moves. */
export class Table {
  readonly renderer: TableRenderer;
  private readonly listeners = new AbortController();
  private readonly observer = new ResizeObserver(() => this.resize());
  private readonly hand: Hand;
  private readonly pointer: PointerInput;
  private readonly keyboard: KeyboardInput;
  private readonly suggestion: Suggestion;

  constructor(root: HTMLElement, scene: Scene, host: TableHost, display: DisplayOptions) {
    this.renderer = new TableRenderer(root, scene, display);
    this.hand = new Hand(this.renderer, host);
    this.pointer = new PointerInput(this.hand, this.listeners.signal);
    this.keyboard = new KeyboardInput(this.hand, this.listeners.signal);
    this.suggestion = new Suggestion(this.renderer);
    this.renderer.onDrawn = (): void => this.keyboard.redraw();
    this.observer.observe(root);
  }

  show(scene: Scene, change: Change): void {
    this.suggest(undefined);
    this.rearrange(() => this.renderer.show(scene, change));
  }

  /** Points out a move until the next scene, or points out none. */
  suggest(offered: Suggested | undefined): void {
    const suggested = offered?.nudge === 'aim' ? undefined : offered;
    this.hand.marked = suggested?.move;
    // A tap on the marked card must not be taken for the target of one in hand.
    if (suggested && !this.pointer.isDragging) this.hand.release();
    this.suggestion.clear();
    if (suggested) this.suggestion.show(suggested);
  }

  /** Keeps the cards clear of what lies over the foot of the table. */
  keepClearOf(covers: readonly Rect[]): void {
    this.renderer.keepClearOf(covers);
  }

  /** Acts as a tap on a pile's top card would. */
  tapTopOf(pile: PileId): void {
    this.hand.tap(topSpot(this.renderer.scene, pile));
  }

  /** Resolves when no card is in flight. */
  settled(): Promise<unknown> {
    const animations = this.renderer.root.getAnimations({ subtree: true });
    return Promise.allSettled(animations.map(({ finished }) => finished));
  }

  /** Gives the keyboard's focus to the pile that last had it. */
  focus(): void {
    this.keyboard.resume();
  }

  destroy(): void {
    this.pointer.cancel();
    this.suggest(undefined);
    this.listeners.abort();
    this.observer.disconnect();
    this.renderer.root.replaceChildren();
  }

  private resize(): void {
    const { root, size } = this.renderer;
    const { clientWidth: width, clientHeight: height } = root;
    if (width === size.width && height === size.height) return;
    if (width > 0 && height > 0) this.rearrange(() => this.renderer.resize({ width, height }));
  }

  /** Whatever is in hand belongs to the table as it was. */
  private rearrange(change: () => void): void {
    this.pointer.cancel();
    this.hand.release();
    this.keyboard.reset();
    change();
  }
}
