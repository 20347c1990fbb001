import type { Position } from '../../rules/position.ts';
import { COLUMNS as PILES } from '../../rules/seven-columns.ts';
import {
  type Action,
  type CountingEngine,
  type Engine,
  MUST_PLAY,
  NO_ACTION,
  type Prunings,
} from '../../search/engine.ts';
import {
  actionOf,
  COVERS,
  holderKind,
  kindOf,
  LinkedPiles,
  LOWEST_CARD,
  liesOn,
  STACK,
  TOPS,
  UP,
} from '../../search/linked-piles.ts';
import { mix } from '../../search/transposition-table.ts';
import { LooseYukon } from './engine/loose-game.ts';
import { columnScore, weights } from './engine/score.ts';

const COLUMNS = 7;
/** Beside the score, for each move that is known to be needed. */
const NEEDED_MOVE = 70;
const NONE = -1;
const KINGS = 52;

export class YukonEngine extends LinkedPiles implements Engine, CountingEngine {
  readonly weights = weights.values;
  readonly looseGame: LooseYukon | undefined;
  /** Of the position that was last evaluated. */
  private readonly scores = new Int32Array(COLUMNS);
  private readonly makesSafeMoves: boolean;

  constructor(position: Position, prunings: Prunings) {
    super(position, PILES, true);
    this.makesSafeMoves = prunings.safeMoves !== false;
    this.looseGame = prunings.looseGame === false ? undefined : new LooseYukon(this.bytes);
  }

  listActions(actions: Int32Array): number {
    const { bytes } = this;
    let gap = NONE;
    let kinds = 0;
    for (let pile = COLUMNS - 1; pile >= 0; pile--) {
      const top = bytes[TOPS + pile] as number;
      kinds |= 1 << kindOf(top);
      if (top === 0) gap = pile;
    }

    let count = 0;
    for (let from = 0; from < COLUMNS; from++) {
      const top = bytes[TOPS + from] as number;
      if (this.waitOf(top) === 0) actions[count++] = actionOf(top, from, UP);
      for (let card = top; card >= LOWEST_CARD && card < COVERS; card = bytes[card] as number) {
        if (card >= KINGS) {
          if (gap !== NONE && bytes[card] !== 0) actions[count++] = actionOf(card, from, gap);
        } else if ((kinds >> holderKind(card)) & 1) {
          for (let to = 0; to < COLUMNS; to++) {
            if (to !== from && liesOn(card, bytes[TOPS + to] as number))
              actions[count++] = actionOf(card, from, to);
          }
        }
      }
    }
    return count;
  }

  /** Stricter than in Klondike, since even an Ace may need a 2 to carry its load away. */
  safeAction(): Action {
    if (!this.makesSafeMoves) return NO_ACTION;
    for (let pile = 0; pile < COLUMNS; pile++) {
      const card = this.bytes[TOPS + pile] as number;
      if (this.waitOf(card) === 0 && this.followersAreUp(card, 0)) return actionOf(card, pile, UP);
    }
    return NO_ACTION;
  }

  provesLoss(): boolean {
    return this.looseGame?.isPlainlyLost() ?? false;
  }

  evaluate(): number {
    const { bytes, scores } = this;
    let score = 0;
    for (let pile = 0; pile < COLUMNS; pile++) {
      scores[pile] = columnScore(bytes, bytes[TOPS + pile] as number);
      score += scores[pile] as number;
    }
    return score;
  }

  changeOf(action: Action): number {
    const { bytes, scores } = this;
    const card = action & 63;
    const from = (action >> 6) & 15;
    const to = action >> 10;
    const under = bytes[card] as number;
    if (to === UP || under >= COVERS || this.waitOf(under) === 0) return MUST_PLAY;
    bytes[card] = bytes[TOPS + to] as number;
    const after = columnScore(bytes, under) + columnScore(bytes, bytes[TOPS + from] as number);
    bytes[card] = under;
    return after - (scores[from] as number) - (scores[to] as number);
  }

  /** Each card goes up, and a column is cut between each card and any lower one of its suit beneath. A move makes one cut. */
  movesNeeded(): number {
    let cuts = 0;
    for (let pile = 0; pile < COLUMNS; pile++) {
      // Four bits for each suit hold its lowest rank since the last cut.
      let lowest = 0xffff;
      for (let at = this.stackColumn(pile); at > 0; ) {
        const card = STACK[--at] as number;
        const shift = (card & 3) << 2;
        if (card >> 2 > ((lowest >> shift) & 15)) {
          cuts++;
          lowest = 0xffff;
        }
        lowest = (lowest & ~(15 << shift)) | ((card >> 2) << shift);
      }
    }
    return 52 - this.cardsUp() + cuts;
  }

  estimate(needed: number): number {
    return NEEDED_MOVE * needed + this.evaluate();
  }

  override progress(): number {
    return mix(this.words[0] as number, this.faceDownCards(), 0, 0);
  }

  stage(): number {
    return (4 * this.faceDownCards() + 52 - this.cardsUp()) >> 4;
  }

  protected faceDownCards(): number {
    // Four sums at once, one in each byte.
    let sums = 0;
    for (let word = 1; word < TOPS / 4; word++)
      sums += ((this.words[word] as number) >> 6) & 0x0101_0101;
    return Math.imul(sums, 0x0101_0101) >>> 24;
  }
}
