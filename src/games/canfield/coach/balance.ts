// Keeps Normal in the middle for every style.
//
// A deal that a few of the panel win is usually won by the erratic ones, through luck, so a level
// of such deals would be nearly hopeless for a steady player. A deal is therefore added only while
// each player's own share of wins stays near its target.

import { HastyPlayer } from '../players/hasty.ts';
import { PANEL } from './panel.ts';

/** Players who move a tail aside to uncover a card win more often, above all in any suit. */
const IN_COLOURS = { uncovering: 0.15, plain: 0.13 };
const IN_ANY_SUIT = { uncovering: 0.45, plain: 0.1 };
/** How far a typical player may be from its target: some wins, and a share of the deals so far. */
const SLACK_WINS = 2;
const SLACK_SHARE = 0.008;

export class Balance {
  private readonly targets: readonly number[];
  /** Each player's wins above its target. */
  private surplus: readonly number[] = PANEL.map(() => 0);
  private deals = 0;

  constructor(inColours: boolean) {
    const { uncovering, plain } = inColours ? IN_COLOURS : IN_ANY_SUIT;
    this.targets = PANEL.map((seed) =>
      new HastyPlayer(seed).style.habits.includes('uncover') ? uncovering : plain,
    );
  }

  allows(won: readonly boolean[]): boolean {
    const slack = SLACK_WINS + SLACK_SHARE * this.deals;
    return rootMeanSquare(this.surplusWith(won)) <= Math.max(slack, rootMeanSquare(this.surplus));
  }

  add(won: readonly boolean[]): void {
    this.surplus = this.surplusWith(won);
    this.deals++;
  }

  private surplusWith(won: readonly boolean[]): number[] {
    return this.targets.map((target, at) => (this.surplus[at] ?? 0) + Number(won[at]) - target);
  }
}

function rootMeanSquare(values: readonly number[]): number {
  return Math.hypot(...values) / Math.sqrt(values.length);
}
