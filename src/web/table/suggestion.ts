import type { Card } from '../../cards/card.ts';
import type { Move } from '../../rules/game.ts';
import { isColumn } from '../../rules/piles.ts';
import { addDiv, prefersReducedMotion } from '../ui/dom.ts';
import { placeCards } from './fans.ts';
import { transformOf } from './geometry.ts';
import type { TableRenderer } from './renderer.ts';
import type { Spot } from './scene.ts';

export interface Suggested {
  readonly move?: Move;
  /** A worse move that was made here. */
  readonly insteadOf?: Move;
  /** The cards that it held up, or needed. */
  readonly atStake?: readonly Card[];
  /** Only the move's `card` is marked, or with `aim` nothing at all. */
  readonly nudge?: 'aim' | 'card';
}

const GHOST_MS = 1300;
/** Lets the columns make room for the hint's notice before the ghost takes its bearings. */
const GHOST_DELAY_MS = 120;

/** Shows a move without making it: its cards and its target are marked, and a ghost acts it out. */
export class Suggestion {
  private readonly renderer: TableRenderer;
  private readonly ghosts: HTMLElement;
  private timer = 0;
  private isShown = false;

  constructor(renderer: TableRenderer) {
    this.renderer = renderer;
    this.ghosts = addDiv(renderer.root, 'ghosts');
    this.ghosts.setAttribute('aria-hidden', 'true');
  }

  show({ move, insteadOf, atStake = [], nudge }: Suggested): void {
    const { renderer } = this;
    this.isShown = true;
    renderer.setSpread(undefined);
    for (const { id } of atStake) this.mark(id, 'at-stake');
    if (insteadOf?.kind === 'card') this.mark(insteadOf.card, 'mistake');
    if (!move) return;
    const target = move.kind === 'pile' ? move.pile : move.to;
    if (!nudge || move.kind === 'pile')
      renderer.piles.get(target)?.element.setAttribute('data-hint', 'to');
    renderer.root.classList.toggle('numbered', !nudge && isColumn(target));
    const spot = move.kind === 'card' ? this.spotOf(move.card) : undefined;
    if (!spot) return;
    for (const { element } of renderer.spritesFrom(spot)) element.dataset.hint = 'from';
    if (!nudge && !prefersReducedMotion())
      this.timer = setTimeout(() => this.actOut(spot, target), GHOST_DELAY_MS);
  }

  clear(): void {
    if (!this.isShown) return;
    this.isShown = false;
    clearTimeout(this.timer);
    // Off the page it would run on, and cost every frame.
    for (const animation of this.ghosts.getAnimations({ subtree: true })) animation.cancel();
    this.ghosts.replaceChildren();
    this.renderer.root.classList.remove('numbered');
    for (const marked of this.renderer.root.querySelectorAll('[data-hint]'))
      marked.removeAttribute('data-hint');
  }

  private mark(card: string, as: string): void {
    const spot = this.spotOf(card);
    if (spot) this.renderer.spritesFrom(spot)[0]?.element.setAttribute('data-hint', as);
  }

  private spotOf(card: string): Spot | undefined {
    return Object.entries(this.renderer.scene.view)
      .map(([pile, cards]) => ({ pile, index: cards.findIndex((shown) => shown?.id === card) }))
      .find(({ index }) => index >= 0);
  }

  private actOut(spot: Spot, target: string): void {
    const { renderer } = this;
    const run = renderer.spritesFrom(spot);
    const there = renderer.scene.view[target] ?? [];
    const slot = renderer.slotOf(target);
    const landing = placeCards(slot, [...there, ...run], renderer.floorOf(slot));
    for (const [order, { element }] of run.entries()) {
      const from = renderer.poseAt({ ...spot, index: spot.index + order });
      const to = landing[there.length + order]?.pose ?? from;
      const ghost = addDiv(this.ghosts, 'ghost');
      ghost.style.cssText = element.style.cssText;
      ghost.append(
        ...[...element.querySelectorAll('.card-face')].map((face) => face.cloneNode(true)),
      );
      const [start, end] = [from, to].map((pose) => transformOf(pose, from.width));
      const keyframes = [
        { transform: start, opacity: 0 },
        { transform: start, opacity: 0.9, offset: 0.1, easing: 'ease-in-out' },
        { transform: end, opacity: 0.9, offset: 0.6 },
        { transform: end, opacity: 0.9, offset: 0.8 },
        { transform: end, opacity: 0 },
      ];
      ghost.animate(keyframes, { duration: GHOST_MS, iterations: 2 }).onfinish = (): void =>
        ghost.remove();
    }
  }
}
