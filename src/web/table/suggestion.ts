import type { Card } from '../../cards/card.ts';
import type { Move } from '../../rules/game.ts';
import { isColumn } from '../../rules/piles.ts';
import type { PileId } from '../../rules/position.ts';
import { addDiv, prefersReducedMotion } from '../ui/dom.ts';
import { sleep } from '../ui/waiting.ts';
import type { TableRenderer } from './renderer.ts';
import type { Spot } from './scene.ts';

export interface Suggested {
  readonly move?: Move;
  /** A worse move that was made here. */
  readonly insteadOf?: Move;
  /** The cards that it held up, or needed. */
  readonly atStake?: readonly Card[];
  /** Piles that are being spoken of. */
  readonly about?: readonly PileId[];
  /** Only the move's `card` is marked, or with `aim` nothing at all. */
  readonly nudge?: 'aim' | 'card';
}

/** Lets the columns make room for the hint's notice before the ghost takes its bearings. */
const GHOST_DELAY_MS = 120;

/** Shows a move without making it: its cards and its target are marked, and a ghost acts it out. */
export class Suggestion {
  private readonly renderer: TableRenderer;
  private readonly ghosts: HTMLElement;
  private shown: symbol | undefined;

  constructor(renderer: TableRenderer) {
    this.renderer = renderer;
    this.ghosts = addDiv(renderer.root, 'ghosts');
    this.ghosts.setAttribute('aria-hidden', 'true');
  }

  show({ move, insteadOf, atStake = [], about = [], nudge }: Suggested): void {
    const { renderer } = this;
    this.shown = Symbol();
    renderer.setSpread(undefined);
    for (const { id } of atStake) this.mark(id, 'at-stake');
    for (const pile of about) renderer.piles.get(pile)?.element.setAttribute('data-hint', 'about');
    if (insteadOf?.kind === 'card') this.mark(insteadOf.card, 'mistake');
    if (!move) return;
    const target = move.kind === 'pile' ? move.pile : move.to;
    if (!nudge || move.kind === 'pile')
      renderer.piles.get(target)?.element.setAttribute('data-hint', 'to');
    renderer.root.classList.toggle('numbered', !nudge && isColumn(target));
    const spot = move.kind === 'card' ? this.spotOf(move.card) : undefined;
    if (!spot) return;
    for (const { element } of renderer.spritesFrom(spot)) element.dataset.hint = 'from';
    if (nudge || prefersReducedMotion()) return;
    const { shown } = this;
    // The marks stand without it.
    Promise.all([import('./ghost.ts'), sleep(GHOST_DELAY_MS)]).then(
      ([{ actOut }]) => shown === this.shown && actOut(renderer, this.ghosts, spot, target),
      () => {},
    );
  }

  clear(): void {
    if (!this.shown) return;
    this.shown = undefined;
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
}
