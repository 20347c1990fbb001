import { LEVELS, type Level } from '../../src/coach/catalogue/levels.ts';
import { canfield } from '../../src/games/canfield/game.ts';
import type { CanfieldPosition } from '../../src/games/canfield/position.ts';
import { settingOf, sketchOf } from '../../src/players/fair/imagine.ts';
import { outcome } from '../../src/players/fair/sampling.ts';
import { Balance } from './balance.ts';
import { grade } from './panel.ts';
import { isProved, isSoonWon } from './proof.ts';
import { QuickTable } from './quick-table.ts';

/** Clear of the low numbers, which the solver's tests and surveys use. */
const FIRST_DEAL = 10_001;

/** The first `count` deals of each level. A smaller count gives the start of the same lists. */
export function gradeDeals(rules: string, count: number): Record<Level, number[]> {
  const table = new QuickTable(rules);
  const balance = new Balance(table.alternateColours);
  const deals: Record<Level, number[]> = { easy: [], normal: [], hard: [] };
  for (let deal = FIRST_DEAL; ; deal++) {
    const wanted = LEVELS.filter((level) => deals[level].length < count);
    if (wanted.length === 0) return deals;
    table.setDeal(deal);
    const { level, won } = grade(table, wanted);
    if (!level || (level === 'normal' && !balance.allows(won))) continue;
    const start = canfield.start(canfield.deal(deal), rules);
    // In any suit, too few deals beat the panel to be choosy among them.
    if (level === 'hard' && table.alternateColours && !rewardsThought(start)) continue;
    if (!isSoonWon(start) || !isProved(start)) continue;
    deals[level].push(deal);
    if (level === 'normal') balance.add(won);
  }
}

/** Whether a player that plans each reserve card, without seeing the next, wins. */
function rewardsThought(start: CanfieldPosition): boolean {
  return outcome(sketchOf(start), settingOf(start)) === 1;
}
