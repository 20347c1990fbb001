import { type Engine, type LooseGame, savedCopy } from './engine.ts';
import { LOST, type Memo, type Outcome, UNTOLD, WON } from './memo.ts';

/** Most searches end before the loose game would pay, so it waits for this many positions. */
const EVERY = 200;
/** What it may search for the first position, each time that so many have passed, and for any other. */
const FIRST_BUDGET = 2500;
const BUDGET = 2000;
/** Beyond its credit, it may search this many positions for each real one. */
const CREDIT = 20_000;
const SHARE = 4;

/** Asks a loose game about a search's first position until it can tell, and then about the others, as far as that pays. */
export class Pruner {
  private asked = 0;
  private firstOutcome: Outcome = UNTOLD;
  private readonly engine: Engine;
  private readonly loose: LooseGame;
  private readonly memo: Memo;
  private readonly first: Int32Array;
  private readonly earlierPositions: number;

  constructor(engine: Engine, loose: LooseGame, memo: Memo) {
    this.engine = engine;
    this.loose = loose;
    this.memo = memo;
    this.first = savedCopy(engine);
    this.earlierPositions = loose.positions;
    memo.clear();
  }

  get positions(): number {
    return this.loose.positions - this.earlierPositions;
  }

  /** Of the engine's position. */
  provesLoss(): boolean {
    const { engine, loose, memo } = this;
    const asked = ++this.asked;
    if (this.firstOutcome === WON)
      return this.positions < CREDIT + SHARE * asked && loose.decide(BUDGET, memo) === LOST;
    if (this.firstOutcome === UNTOLD && asked % EVERY === 0) {
      const present = savedCopy(engine);
      engine.load(this.first, 0);
      this.firstOutcome = loose.decide(FIRST_BUDGET, memo);
      engine.load(present, 0);
    }
    return this.firstOutcome === LOST;
  }
}
