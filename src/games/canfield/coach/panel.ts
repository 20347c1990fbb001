// Grades a deal by how many hasty players win it.

import { DECK } from '../../../cards/card.ts';
import type { PanelResult } from '../../../coach/coaching.ts';
import type { Level } from '../../../levels/catalogue.ts';
import { NO_CARD } from '../../../search/card-sets.ts';
import { RealColumns } from '../engine/real-columns.ts';
import { HastyPlayer, playHastily } from '../players/hasty.ts';
import { STEADY } from '../players/hasty-style.ts';
import type { CanfieldPosition } from '../rules/position.ts';
import type { Spec } from '../spec.ts';

/** The least and the most wins of the panel. */
type Band = readonly [number, number];

/**
 * Under `gentle` rules hasty players win a large share of all deals. Under `mechanical` ones, which
 * build in suit and show every card, there is little to decide until the reserve is gone.
 */
type RulesKind = 'usual' | 'gentle' | 'mechanical';

const BANDS: Readonly<Record<RulesKind, Readonly<Record<Level, Band>>>> = {
  usual: { easy: [54, 80], normal: [4, 34], hard: [0, 0] },
  gentle: { easy: [72, 80], normal: [6, 40], hard: [0, 0] },
  mechanical: { easy: [68, 80], normal: [20, 46], hard: [0, 8] },
};

/** Apart from the small seeds that people give to `autoplay`, whose players then test the levels. */
const FIRST_SEED = 1_000_000;
const seeds = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => first + index);

/** The seeds of the players who try every deal. */
const PANEL: readonly number[] = seeds(FIRST_SEED, 80);
/** A Hard deal must beat these too under the usual rules. Under the others, such deals are too rare. */
const SECOND_PANEL: readonly number[] = seeds(FIRST_SEED + PANEL.length, 240);

export interface Grade {
  readonly level: Level | undefined;
  /** Who on the panel won. Complete only if there is a level. */
  readonly won: readonly boolean[];
}

/** The level, of those still wanted, that the deal belongs to. */
export function askPanel(start: CanfieldPosition, wanted: readonly Level[]): Grade {
  const dealt = new RealColumns(start);
  const bands = BANDS[kindOfRules(dealt.spec)];
  const won: boolean[] = [];
  let total = 0;
  let open = wanted;
  for (const seed of PANEL) {
    won.push(wins(dealt, seed));
    if (won.at(-1)) total++;
    open = open.filter((level) => isOnCourse(total, won.length, bands[level]));
    if (open.length === 0) break;
  }
  return { level: open[0], won };
}

export function panelResult(start: CanfieldPosition): PanelResult {
  const dealt = new RealColumns(start);
  return { players: PANEL.length, wins: PANEL.filter((seed) => wins(dealt, seed)).length };
}

export function beatsSecondPanel(start: CanfieldPosition): boolean {
  const dealt = new RealColumns(start);
  return !SECOND_PANEL.some((seed) => wins(dealt, seed));
}

export function kindOfRules({ passes, build, draw }: Spec): RulesKind {
  if (build === 'suit') return draw === 1 ? 'mechanical' : 'usual';
  return passes === 'any' && (build === 'any' || draw === 1) ? 'gentle' : 'usual';
}

/** Whether a steady player gets through the reserve, and then loses by the way that it fills the gaps. */
export function fallsAtTheEnd(start: CanfieldPosition): boolean {
  const real = new RealColumns(start);
  return playHastily(real, FIRST_SEED, STEADY) < DECK.length && real.reserveTop === NO_CARD;
}

function wins(dealt: RealColumns, seed: number): boolean {
  return playHastily(new RealColumns(dealt), seed) === DECK.length;
}

/** Exact after the last game. Before it, this also drops a deal that lags far behind the band. */
function isOnCourse(wins: number, played: number, [least, most]: Band): boolean {
  const expected = (least * played) / PANEL.length;
  const lags = wins <= expected - 0.6 - Math.sqrt(Math.max(0, expected - 1));
  return wins <= most && wins + PANEL.length - played >= least && !lags;
}

// Keeps Normal in the middle for every style.
//
// A deal that a few of the panel win is usually won by the erratic ones, through luck, so a level
// of such deals would be nearly hopeless for a steady player. A deal is therefore added only while
// each player's own share of wins stays near its target.

/** Players who move a tail aside to uncover a card win more often, above all in any suit. */
const USUAL_TARGETS = { uncovering: 0.15, plain: 0.13 };
const GENTLE_TARGETS = { uncovering: 0.45, plain: 0.1 };
/** How far a typical player may be from its target: some wins, and a share of the deals so far. */
const SLACK_WINS = 2;
const SLACK_SHARE = 0.008;

export class Balance {
  private readonly targets: readonly number[];
  /** Each player's wins above its target. */
  private surplus: readonly number[] = PANEL.map(() => 0);
  private deals = 0;

  constructor(spec: Spec) {
    const { uncovering, plain } = kindOfRules(spec) === 'gentle' ? GENTLE_TARGETS : USUAL_TARGETS;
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
