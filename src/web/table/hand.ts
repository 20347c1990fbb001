import type { CardMove, Move } from '../../rules/game.ts';
import { STOCK, WASTE } from '../../rules/piles.ts';
import type { PileId } from '../../rules/position.ts';
import * as words from '../../text/compiled/table.ts';
import { say } from '../../text/say.ts';
import { prefersReducedMotion, setAttribute } from '../ui/dom.ts';
import { Bubble } from './bubble.ts';
import type { TableRenderer } from './renderer.ts';
import {
  cardAt,
  groupOf,
  markedMoveAt,
  movesFrom,
  pressMove,
  type Spot,
  tapMove,
  topSpot,
} from './scene.ts';

/** What the table tells, and asks of, the page around it. */
export interface TableHost {
  play(move: Move): void;
  /** Sends up the cards that are no longer needed. */
  sendUp(): void;
  announce(text: string): void;
  /** Whether a tap picks a card up rather than sending it to its best place. */
  tapsToChoose(): boolean;
  /** Whether single letters and digits are shortcuts. */
  usesLetterKeys(): boolean;
  /** Whether holding the stock may look for a card to play. */
  mayHoldStock(): boolean;
  refused(): void;
}

/** Turns the player's intentions into legal moves or refusals, whichever device they come from. */
export class Hand {
  /** The card that is picked up, if any. */
  held: Spot | undefined;
  /** The move that a hint or the guide points out. */
  marked: Move | undefined;
  /** How often a held stock may yet run out. */
  private endsLeft = 0;
  readonly renderer: TableRenderer;
  readonly host: TableHost;
  private readonly bubble: Bubble;

  constructor(renderer: TableRenderer, host: TableHost) {
    this.renderer = renderer;
    this.bubble = new Bubble(renderer.root);
    this.host = host;
  }

  /** The held card's legal moves, best first. */
  get moves(): CardMove[] {
    return this.held ? movesFrom(this.renderer.scene, this.held) : [];
  }

  tap(spot: Spot | undefined): void {
    const { renderer, held } = this;
    if (!spot) {
      this.release();
      renderer.setSpread(undefined);
    } else if (held && held.pile !== spot.pile && this.isMeantAsTarget(spot)) {
      this.put(spot.pile);
    } else if (held?.pile === spot.pile && held.index === spot.index) {
      this.release();
    } else if (this.isMarked(spot)) {
      this.choose(spot, false);
    } else if (this.isHardToAimAt(spot)) {
      this.release();
      renderer.setSpread(spot.pile);
    } else {
      this.choose(spot, this.host.tapsToChoose());
    }
  }

  isMarked(spot: Spot): boolean {
    return markedMoveAt(this.renderer.scene, spot, this.marked) !== undefined;
  }

  /** A long press spreads a tight column, or offers a card's choices. False if it does neither. */
  press(spot: Spot): boolean {
    // A slow tap on a marked card is still a tap.
    if (this.held || this.isMarked(spot)) return false;
    if (this.renderer.canSpread(spot.pile)) {
      this.renderer.setSpread(spot.pile);
      return true;
    }
    if (movesFrom(this.renderer.scene, spot).length < 2) return false;
    this.choose(spot, true);
    return true;
  }

  /** Turns a stock that may then be held down. */
  turnStock(): void {
    const { scene } = this.renderer;
    this.endsLeft = [STOCK, WASTE].every((pile) => topSpot(scene, pile).index >= 0) ? 2 : 1;
    this.choose(topSpot(scene, STOCK), false);
  }

  /** Turns a held stock again, if that costs nothing: up to a card to play, and once round at most. */
  turnOn(): boolean {
    const { renderer } = this;
    const top = topSpot(renderer.scene, STOCK);
    if (top.index < 0) this.endsLeft--;
    const isFree = renderer.slotOf(STOCK).isUnlimited && this.host.mayHoldStock();
    if (!isFree || this.endsLeft <= 0 || this.wasteHasMove()) return false;
    this.choose(top, false);
    return true;
  }

  wasteHasMove(): boolean {
    const { scene } = this.renderer;
    return movesFrom(scene, topSpot(scene, WASTE)).length > 0;
  }

  /** Presses a pile, or plays a card's best move, or picks the card up to wait for a target. */
  choose(spot: Spot, picksUp: boolean): void {
    const { scene } = this.renderer;
    this.release();
    const move = (picksUp && movesFrom(scene, spot)[0]) || tapMove(scene, spot, this.marked);
    if (scene.pick) {
      scene.pick(spot);
    } else if (!move) {
      this.refuse(spot);
    } else if (picksUp && move.kind === 'card') {
      this.renderer.setSpread(undefined);
      this.take(spot);
      const card = scene.view[spot.pile]?.[spot.index];
      const targets = this.moves.map(({ to }) => scene.nameOf(to));
      if (card) this.host.announce(say(words.pickedUp({ card, targets })));
    } else {
      this.host.play(move);
    }
  }

  /** Picks a card up and marks where it may go. */
  take(spot: Spot): void {
    this.release();
    this.held = spot;
    for (const sprite of this.renderer.spritesFrom(spot)) sprite.element.classList.add('chosen');
    this.markTargets(undefined);
  }

  /** The held card's move to a pile, or to the one in the pile's group that takes it. */
  moveTo(pile: PileId): CardMove | undefined {
    const group = groupOf(pile);
    const { moves } = this;
    return (
      moves.find(({ to }) => to === pile) ??
      moves.find(({ to }) => group !== undefined && groupOf(to) === group)
    );
  }

  put(pile: PileId): void {
    const { held } = this;
    if (!held) return;
    const move = this.moveTo(pile);
    this.release();
    if (move) this.host.play(move);
    else this.refuse(held, pile);
  }

  release(): void {
    this.bubble.hide();
    if (!this.held) return;
    for (const card of this.renderer.root.querySelectorAll('.chosen'))
      card.classList.remove('chosen');
    this.held = undefined;
    this.markTargets(undefined);
  }

  /** Marks the held card's targets, and more strongly the one that a drop would reach. */
  markTargets(aimed: PileId | undefined): void {
    const targets = this.moves.map(({ to }) => to);
    for (const [pile, { element }] of this.renderer.piles) {
      const mark = pile === aimed ? 'aimed' : 'legal';
      setAttribute(element, 'data-target', targets.includes(pile) ? mark : undefined);
    }
  }

  refuse(spot: Spot, to?: PileId): void {
    const { renderer } = this;
    const isOnlyIdle = to === undefined && movesFrom(renderer.scene, spot).length > 0;
    const reason = isOnlyIdle
      ? words.noBetterPlace
      : renderer.scene.explain({ pile: spot.pile, card: cardAt(renderer.scene, spot), to });
    this.bubble.show(say(reason), renderer.rectFrom(topSpot(renderer.scene, to ?? spot.pile)));
    this.host.refused();
    if (to === undefined && !prefersReducedMotion()) {
      for (const sprite of renderer.spritesFrom(spot)) sprite.body.shake();
    }
  }

  /** With a card in hand, a tap on something else that can be played is a change of mind. */
  private isMeantAsTarget(spot: Spot): boolean {
    const { scene } = this.renderer;
    if (this.moveTo(spot.pile)) return true;
    return !pressMove(scene, spot.pile) && movesFrom(scene, spot).length === 0;
  }

  private isHardToAimAt({ pile, index }: Spot): boolean {
    return this.renderer.canSpread(pile) && index < topSpot(this.renderer.scene, pile).index;
  }
}
