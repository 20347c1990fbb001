import { isColumn } from '../../rules/piles.ts';
import type { DisplayOptions } from './adapt-layout.ts';
import { Bubble } from './bubble.ts';
import type { Rect } from './geometry.ts';
import { Hand, type TableHost } from './hand.ts';
import { KeyboardInput } from './keyboard.ts';
import { PointerInput } from './pointer.ts';
import { TableRenderer } from './renderer.ts';
import type { Change, Scene } from './scene.ts';
import type { Suggested, Suggestion } from './suggestion.ts';

/** The card table. It knows no game: it shows a scene, and plays one of the scene's moves. */
export interface Table {
  readonly renderer: TableRenderer;
  show(scene: Scene, change: Change): void;
  /** Points out a move until the next scene, or points out none. */
  suggest(suggested: Suggested | undefined): void;
  /** Keeps the cards clear of what lies over the foot of the table. */
  keepClearOf(covers: readonly Rect[]): void;
  /** Resolves when no card is in flight. */
  settled(): Promise<unknown>;
  /** Gives the keyboard's focus to the pile that last had it. */
  focus(): void;
  destroy(): void;
}

export function createTable(
  root: HTMLElement,
  scene: Scene,
  host: TableHost,
  display: DisplayOptions,
): Table {
  const listeners = new AbortController();
  const renderer = new TableRenderer(root, scene, display);
  const hand = new Hand(renderer, new Bubble(root), host);
  const pointer = new PointerInput(renderer, hand, host, listeners.signal);
  const keyboard = new KeyboardInput(renderer, hand, host, listeners.signal);
  /** Loaded at the first suggestion. The words say the move without it. */
  let suggestion: Suggestion | undefined;
  let suggested: Suggested | undefined;
  const mark = async (): Promise<void> => {
    const { Suggestion: Loaded } = await import('./suggestion.ts');
    if (!suggested) return;
    suggestion ??= new Loaded(renderer);
    suggestion.show(suggested);
  };

  /** Whatever is in hand belongs to the table as it was. */
  const rearrange = (change: () => void): void => {
    pointer.cancel();
    hand.release();
    change();
    keyboard.refresh();
  };
  const suggest = (offered: Suggested | undefined): void => {
    suggested = offered?.nudge === 'aim' ? undefined : offered;
    hand.marked = suggested?.move;
    root.classList.toggle(
      'numbered',
      !suggested?.nudge && hand.marked?.kind === 'card' && isColumn(hand.marked.to),
    );
    // A tap on the marked card must not be taken for the target of one in hand.
    if (suggested && !pointer.isDragging) hand.release();
    if (!suggested) suggestion?.clear();
    else if (suggestion) suggestion.show(suggested);
    else mark().catch(() => {});
  };
  const observer = new ResizeObserver(() => {
    const { clientWidth: width, clientHeight: height } = root;
    if (width === renderer.size.width && height === renderer.size.height) return;
    if (width > 0 && height > 0) rearrange(() => renderer.resize({ width, height }));
  });
  observer.observe(root);

  return {
    renderer,
    show(next, change): void {
      suggest(undefined);
      rearrange(() => renderer.show(next, change));
    },
    suggest,
    keepClearOf(covers): void {
      renderer.keepClearOf(covers);
      keyboard.redraw();
    },
    settled: () =>
      Promise.allSettled(root.getAnimations({ subtree: true }).map(({ finished }) => finished)),
    focus: () => keyboard.resume(),
    destroy(): void {
      pointer.cancel();
      suggest(undefined);
      listeners.abort();
      observer.disconnect();
      root.replaceChildren();
    },
  };
}
