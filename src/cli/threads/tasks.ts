// The slow work that commands hand to threads. Each task gets one item and the run's settings.

import type { CheckedRecord } from '../../formats/record.ts';
import { parseGame } from '../../games/registry.ts';
import { positionReached } from '../../library/history.ts';
import { decide, solve } from '../../library/solve.ts';
import { openDeal } from '../../rules/game.ts';
import type { Verdict } from '../../search/solution.ts';

export interface Solved {
  readonly verdict: Verdict;
  readonly ms: number;
  /** For a win, the moves that follow the record's own. */
  readonly moves?: readonly string[];
}

export interface SurveySettings {
  readonly game: string;
  readonly rules: string;
  readonly timeLimitMs: number;
}

export const TASKS = {
  solve(record: CheckedRecord, { timeLimitMs }: { readonly timeLimitMs: number }): Solved {
    const solution = solve(positionReached(record), { timeLimitMs });
    const moves = solution.verdict === 'winnable' ? solution.moves : undefined;
    return { verdict: solution.verdict, ms: tidy(solution.ms), moves };
  },

  decide(deal: number, settings: SurveySettings): Solved {
    const position = openDeal(parseGame(settings.game), deal, settings.rules);
    const { verdict, ms } = decide(position, { timeLimitMs: settings.timeLimitMs });
    return { verdict, ms: tidy(ms) };
  },
};

export type TaskName = keyof typeof TASKS;
export type ItemOf<T extends TaskName> = Parameters<(typeof TASKS)[T]>[0];
export type SettingsOf<T extends TaskName> = Parameters<(typeof TASKS)[T]>[1];
export type AnswerOf<T extends TaskName> = ReturnType<(typeof TASKS)[T]>;

function tidy(ms: number): number {
  return Math.round(ms * 100) / 100;
}
