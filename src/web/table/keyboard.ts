import { dealtFrom } from '../../layout/slots.ts';
import { STOCK } from '../../rules/piles.ts';
import type { PileId } from '../../rules/position.ts';
import { cardName } from '../../text/say.ts';
import { isAssistive, isDialogOpen, setAttribute } from '../ui/dom.ts';
import { distance } from './geometry.ts';
import type { Hand } from './hand.ts';
import { arrowStep, isGameKey, keyName, keyOfPile } from './keys.ts';
import type { TableRenderer } from './renderer.ts';
import { movesFrom, pressMove, type Spot, topSpot } from './scene.ts';

/** Play by keyboard. The table is one tab stop, with a cursor that moves among the piles. */
export class KeyboardInput {
  private readonly renderer: TableRenderer;
  private readonly hand: Hand;
  private cursor: Spot;
  private isReset = false;
  private wasPressAssistive = false;

  constructor(hand: Hand, signal: AbortSignal) {
    const { renderer } = hand;
    this.renderer = renderer;
    this.hand = hand;
    this.cursor = topSpot(renderer.scene, dealtFrom(renderer.slots));
    document.addEventListener('keydown', (event) => this.keyDown(event), { signal });
    renderer.root.addEventListener('focusin', (event) => this.followFocus(event), { signal });
    const notePress = (event: PointerEvent): void => {
      this.wasPressAssistive = isAssistive(event);
    };
    renderer.root.addEventListener('pointerdown', notePress, { signal });
    renderer.root.addEventListener('click', (event) => this.assistiveClick(event), { signal });
  }

  /** The cards are about to move, so the cursor goes back to its pile's top card. */
  reset(): void {
    this.isReset = true;
  }

  /** Otherwise it stays on its card, as when a column has only closed up or opened out. */
  redraw(): void {
    this.point(this.isReset ? topSpot(this.renderer.scene, this.cursor.pile) : this.cursor);
    this.isReset = false;
  }

  /** Takes the focus back, with a ring only if the player is using the keyboard. */
  resume(): void {
    this.renderer.piles.get(this.cursor.pile)?.element.focus({ preventScroll: true });
  }

  private focus(spot: Spot = this.cursor): void {
    this.point(spot);
    this.renderer.piles.get(spot.pile)?.element.focus({ preventScroll: true, focusVisible: true });
  }

  private point(spot: Spot): void {
    const { renderer } = this;
    const left = this.cursor.pile;
    this.cursor = spot;
    renderer.piles.get(left)?.ringAround(renderer.rectFrom(topSpot(renderer.scene, left)));
    renderer.piles.get(spot.pile)?.ringAround(renderer.rectFrom(spot));
    for (const [pile, { element }] of renderer.piles) {
      setAttribute(element, 'tabindex', pile === spot.pile ? '0' : '-1');
    }
  }

  private goTo(pile: PileId): void {
    this.renderer.setSpread(undefined);
    this.focus(topSpot(this.renderer.scene, pile));
  }

  private followFocus({ target }: FocusEvent): void {
    const pile = pileOf(target);
    if (pile && pile !== this.cursor.pile) this.point(topSpot(this.renderer.scene, pile));
  }

  /** Screen readers and voice control click without a pointer. */
  private assistiveClick({ detail, target }: MouseEvent): void {
    const pile = pileOf(target);
    if (!pile || (detail !== 0 && !this.wasPressAssistive)) return;
    if (pile !== this.cursor.pile) this.goTo(pile);
    this.activate();
  }

  private keyDown(event: KeyboardEvent): void {
    // A card that is held is put down wherever the focus is.
    const isOurs =
      event.key === 'Escape' ? !isDialogOpen() : isGameKey(event, this.hand.host.usesLetterKeys());
    if (isOurs && this.handle(event)) event.preventDefault();
  }

  private handle(event: KeyboardEvent): boolean {
    const { key, target, repeat } = event;
    const step = arrowStep(key);
    const activates = key === 'Enter' || key === ' ';
    if (!step && !activates)
      return key === 'Escape' ? this.putBack() : this.jump(keyName(event), repeat);
    // The first key only shows where the cursor is.
    if (!pileOf(target)) this.focus();
    else if (step) this.steer(step, key === 'ArrowUp' || key === 'ArrowDown');
    else if (!repeat) this.activate();
    return true;
  }

  private activate(): void {
    const { hand, cursor } = this;
    if (hand.held?.pile === cursor.pile) hand.release();
    else if (hand.held) hand.put(cursor.pile);
    else if (hand.isMarked(cursor)) hand.choose(cursor, false);
    else {
      hand.choose(this.nearestMovable(), true);
      const [best] = hand.moves;
      if (best) this.goTo(best.to);
    }
  }

  /** If the top card has no move, the player means the run beneath it that has one. */
  private nearestMovable(): Spot {
    const { scene } = this.renderer;
    const { pile, index } = this.cursor;
    if (index !== topSpot(scene, pile).index) return this.cursor;
    const movable = scene.view[pile]?.findLastIndex(
      (_, at) => movesFrom(scene, { pile, index: at }).length > 0,
    );
    return movable === undefined || movable < 0 ? this.cursor : { pile, index: movable };
  }

  private putBack(): boolean {
    const { held } = this.hand;
    if (!held && !this.renderer.spread) return false;
    this.hand.release();
    this.goTo((held ?? this.cursor).pile);
    return true;
  }

  /** A pile's own key presses it (a spent stock says why not), puts the held card on it, or moves the cursor there. */
  private jump(key: string, isHeld: boolean): boolean {
    const { renderer, hand } = this;
    const piles = renderer.slots.map(({ pile }) => pile).filter((pile) => keyOfPile(pile) === key);
    const pile = piles.find((each) => hand.moveTo(each)) ?? cycle(piles, this.cursor.pile, 1);
    if (pile === undefined) return false;
    if (pressMove(renderer.scene, pile)) {
      if (pile === STOCK && isHeld) hand.turnOn();
      else if (pile === STOCK) hand.turnStock();
      else if (!isHeld) hand.choose(topSpot(renderer.scene, pile), false);
    } else {
      this.goTo(hand.moveTo(pile)?.to ?? pile);
      if (hand.held || (pile === STOCK && !isHeld)) this.activate();
    }
    return true;
  }

  private steer(step: number, vertical: boolean): void {
    const { renderer, hand } = this;
    const all = renderer.slots.map(({ pile }) => pile);
    const targets = all.filter((pile) => hand.moves.some(({ to }) => to === pile));
    if (hand.held || !vertical) {
      this.goTo(cycle(hand.held ? targets : all, this.cursor.pile, step) ?? this.cursor.pile);
    } else if (!this.stepAlongColumn(step)) {
      this.goTo(this.neighbour(step) ?? this.cursor.pile);
    }
  }

  private stepAlongColumn(step: number): boolean {
    const { renderer } = this;
    const spot = { pile: this.cursor.pile, index: this.cursor.index + step };
    const card = renderer.scene.view[spot.pile]?.[spot.index];
    if (!card || renderer.slotOf(spot.pile).fan.kind !== 'down') return false;
    if (renderer.canSpread(spot.pile)) renderer.setSpread(spot.pile);
    this.focus(spot);
    this.hand.host.announce(cardName(card));
    return true;
  }

  /** The nearest pile in a row above or below. */
  private neighbour(step: number): PileId | undefined {
    const here = this.renderer.slotOf(this.cursor.pile);
    return this.renderer.slots
      .filter(({ y }) => (y - here.y) * step > here.cardWidth)
      .sort((a, b) => distance(a, here) - distance(b, here))[0]?.pile;
  }
}

function pileOf(target: EventTarget | null): PileId | undefined {
  return target instanceof Element ? target.closest<HTMLElement>('.pile')?.dataset.pile : undefined;
}

/** The pile before or after `from`, going round; the first if `from` is not among them. */
function cycle(piles: readonly PileId[], from: PileId, step: number): PileId | undefined {
  const at = piles.indexOf(from);
  return at < 0 ? piles[0] : piles[(at + step + piles.length) % piles.length];
}
