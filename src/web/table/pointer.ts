import type { Point } from '../../layout/table-layout.ts';
import { STOCK } from '../../rules/piles.ts';
import { isAssistive, isDialogOpen } from '../ui/dom.ts';
import { firstHalf, isSteady, letThrough } from '../ui/second-tap.ts';
import { pileAt, spotAt } from './aim.ts';
import { Drag } from './drag.ts';
import { distance, type Pose } from './geometry.ts';
import type { Hand } from './hand.ts';
import type { Surface, TableRenderer } from './renderer.ts';
import { cardAt, movesFrom, pressMove, type Spot, topSpot } from './scene.ts';

const DRAG_START_PX = { mouse: 4, touch: 8 };
/** A press that strays no further than this, in card widths, was a tap by an unsteady hand. */
const TAP_WOBBLE = 0.3;
const LONGEST_WOBBLE_PX = 24;
const LONG_PRESS_MS = 400;
/** A held stock turns once, waits long enough for a slow tap to end, and then keeps a readable pace. */
const HOLD_MS = { first: 600, later: 320 };

interface Press {
  readonly event: PointerEvent;
  /** The table as it lay when the press began. */
  readonly surface: Surface;
  /** The table's corner on the screen, measured once. */
  readonly origin: Point;
  readonly start: Point;
  readonly spot: Spot | undefined;
  readonly grabbed: Pose | undefined;
  readonly timer: number;
  strayed: number;
  /** The press has had its effect, so letting go is no tap. */
  spent: boolean;
  drag?: Drag;
  /** It began on bare felt, with nothing in hand and no column spread. */
  readonly isIdle: boolean;
}

/** Mouse, pen and touch: tells taps, long presses and drags apart. */
export class PointerInput {
  private readonly renderer: TableRenderer;
  private readonly hand: Hand;
  private press: Press | undefined;
  private lastTap: Press | undefined;
  /** A tap on the stock was taken for the second half of a double tap. */
  private owesTurn = false;
  private usesMouse = false;
  /** The last press was not a screen reader's, which needs its click. */
  private isDirect = false;
  /** The timer of a held stock. It outlasts the press, which ends as the cards move. */
  private holding = 0;

  constructor(hand: Hand, signal: AbortSignal) {
    this.renderer = hand.renderer;
    this.hand = hand;
    const { root } = hand.renderer;
    const ifOurs =
      (handle: (event: PointerEvent, press: Press) => void) => (event: PointerEvent) => {
        if (this.press?.event.pointerId === event.pointerId) handle(event, this.press);
      };
    root.addEventListener('pointerdown', (event) => this.down(event), { signal });
    root.addEventListener('pointermove', ifOurs(this.move.bind(this)), { signal });
    root.addEventListener('pointerup', ifOurs(this.up.bind(this)), { signal });
    root.addEventListener('pointercancel', ifOurs(this.cancel.bind(this)), { signal });
    root.addEventListener('lostpointercapture', ifOurs(this.cancel.bind(this)), { signal });
    for (const type of ['pointerdown', 'pointerup', 'pointercancel', 'blur'])
      addEventListener(type, () => clearTimeout(this.holding), {
        signal,
        capture: type !== 'blur',
      });
    signal.addEventListener('abort', () => clearTimeout(this.holding));
    // The browser's own reading of a touch delays the answer, and after a flick swallows the next tap.
    for (const type of ['touchmove', 'touchend'])
      root.addEventListener(type, (event) => this.keepTouch(event), { signal, passive: false });
    root.addEventListener('contextmenu', (event) => this.openMenu(event), { signal });
  }

  get isDragging(): boolean {
    return this.press?.drag !== undefined;
  }

  /** Abandons the press in progress. A dragged card glides back. */
  cancel(): void {
    if (!this.finish()?.drag) return;
    this.hand.release();
    this.renderer.settle();
  }

  private keepTouch(event: Event): void {
    if (this.isDirect && event.cancelable) event.preventDefault();
  }

  /** A right click. A finger's long press asks for the menu too, and has its own meaning. */
  private openMenu(event: Event): void {
    event.preventDefault();
    if (!this.usesMouse || this.isDragging) return;
    this.cancel();
    this.hand.host.sendUp();
  }

  private down(event: PointerEvent): void {
    this.usesMouse = event.pointerType === 'mouse';
    // A hand resting on the felt must not lock out the finger that plays, nor a second finger end a drag.
    if (event.button !== 0 || (this.press?.drag && !event.isPrimary)) return;
    this.cancel();
    this.isDirect = !isAssistive(event);
    if (!this.isDirect) return;
    const { renderer } = this;
    const origin = renderer.root.getBoundingClientRect();
    const start = pointOf(event, origin);
    const spot = spotAt(renderer, start);
    const press: Press = {
      event,
      surface: renderer.snapshot(),
      origin,
      start,
      spot,
      grabbed: spot && renderer.poseAt(spot),
      isIdle: !spot && !this.hand.held && !renderer.spread,
      strayed: 0,
      spent: false,
      timer: setTimeout(() => {
        if (spot?.pile === STOCK && !this.isEcho(press)) this.holdStock(press);
        else if (spot && !press.drag && !press.spent) press.spent = this.hand.press(spot);
      }, LONG_PRESS_MS),
    };
    this.press = press;
    // They are worked out when first asked for, which is best done while the finger is down.
    if (spot) movesFrom(renderer.scene, spot);
    // A finger is captured anyway, and assistive software may send events without a real pointer.
    if (event.isTrusted && event.pointerType !== 'touch')
      renderer.root.setPointerCapture(event.pointerId);
  }

  private holdStock(press: Press): void {
    const turnOn = (): void => {
      if (this.hand.turnOn()) this.holding = setTimeout(turnOn, HOLD_MS.later);
    };
    press.spent = true;
    this.lastTap = press;
    this.hand.turnStock();
    this.payOwedTurn();
    this.holding = setTimeout(turnOn, HOLD_MS.first);
  }

  /** Only a third tap shows that the second was meant. Making up for it must bury no playable card. */
  private payOwedTurn(): void {
    const { renderer, hand } = this;
    this.owesTurn &&= isSteady();
    if (!this.owesTurn || hand.wasteHasMove() || !pressMove(renderer.scene, STOCK)) return;
    this.owesTurn = false;
    hand.turnStock();
  }

  private move(event: PointerEvent, press: Press): void {
    const { renderer } = this;
    const { spot, grabbed, start } = press;
    const point = pointOf(event, press.origin);
    press.strayed = Math.max(press.strayed, distance(point, start));
    const threshold = event.pointerType === 'mouse' ? DRAG_START_PX.mouse : DRAG_START_PX.touch;
    if (!press.drag && spot && grabbed && press.strayed > threshold) {
      const card = cardAt(renderer.scene, spot);
      // A drag would drop the card in hand or close the spread, which a wobbling tap must not do.
      const mayBeTap = (this.hand.held ?? renderer.spread) !== undefined && isWobble(press);
      if (card !== undefined && renderer.scene.canLift(card) && !mayBeTap) {
        press.drag = new Drag(renderer, this.hand, spot, grabbed, start);
      }
    }
    press.drag?.moveTo(point);
  }

  private up(event: PointerEvent, press: Press): void {
    const { renderer, hand } = this;
    const point = pointOf(event, press.origin);
    if (isDialogOpen()) {
      this.cancel();
      return;
    }
    this.finish();
    if (press.drag) {
      const pile = press.drag.end(point);
      const { scene } = renderer;
      if (pile === undefined) hand.release();
      else hand.put(pile);
      if (renderer.scene === scene) renderer.settle();
      if (pile !== undefined || !isWobble(press)) return;
    }
    if (press.isIdle && this.lastTap?.isIdle && this.lastTap.event === firstHalf())
      this.hand.host.sendUp();
    if (press.spent) return;
    const isOnStock = press.spot?.pile === STOCK;
    if (this.isEcho(press)) {
      this.owesTurn = isOnStock && this.lastTap?.spot?.pile === STOCK;
      return;
    }
    letThrough();
    this.lastTap = press;
    const ground = hand.held && pileAt(renderer, point);
    hand.tap(press.spot ?? (ground ? topSpot(renderer.scene, ground) : undefined));
    if (isOnStock) this.payOwedTurn();
  }

  /** A second tap counts only on a stock that costs nothing, or on another card that lay there before. */
  private isEcho({ spot, start }: Press): boolean {
    const { renderer, lastTap: first } = this;
    if (!firstHalf()) return false;
    if (!spot || !first || first.event !== firstHalf()) return true;
    const before = spotAt(first.surface, start);
    if (before?.pile !== spot.pile) return true;
    if (renderer.slotOf(spot.pile).isUnlimited || isSteady()) return false;
    const isSameAsFirst = spot.pile === first.spot?.pile && spot.index === first.spot.index;
    return (
      isSameAsFirst ||
      before.index !== spot.index ||
      cardAt(first.surface.scene, before) !== cardAt(renderer.scene, spot)
    );
  }

  private finish(): Press | undefined {
    const { press } = this;
    this.press = undefined;
    clearTimeout(press?.timer);
    press?.drag?.stop();
    return press;
  }
}

function pointOf(event: PointerEvent, origin: Point): Point {
  return { x: event.clientX - origin.x, y: event.clientY - origin.y };
}

function isWobble({ strayed, grabbed }: Press): boolean {
  return strayed < Math.min(LONGEST_WOBBLE_PX, (grabbed?.width ?? 0) * TAP_WOBBLE);
}
