import { Footprints, Puzzle, TrendingUp } from 'lucide';
import { LEVELS } from '../../../levels/catalogue.ts';
import { review } from '../../../text/compiled/common.ts';
import * as words from '../../../text/compiled/win.ts';
import { say } from '../../../text/say.ts';
import { LEVEL_NAMES } from '../../state/game-names.ts';
import { newGame } from '../../state/new-games.ts';
import { showReview } from '../../state/reviewing.ts';
import type { Services } from '../../state/services.ts';
import type { RowButtonProps } from '../../ui/choice.tsx';

/** What to try after a win: its lesson if it took help, else the next level if there is one, else a puzzle. */
export function nextStepOf(services: Services): RowButtonProps | undefined {
  const { mode, level, hints, outcome, isRepeat, session } = services.inPlay.current.value;
  if (mode === 'casino') return undefined;
  if (outcome === 'won' && hints + session.undos > 0) {
    const act = (): Promise<void> => showReview(services);
    return { icon: Footprints, name: review, detail: words.whyReview, act };
  }
  const counts = mode === 'standard' && outcome === 'won' && !isRepeat;
  const harder = counts && level && LEVELS[LEVELS.indexOf(level) + 1];
  if (harder) {
    const name = say(words.tryLevel({ level: LEVEL_NAMES[harder] }));
    const act = (): Promise<void> => newGame(services, { choice: harder });
    return { icon: TrendingUp, name, detail: words.whyLevel, act };
  }
  const act = (): void => services.open('puzzles');
  return { icon: Puzzle, name: words.tryPuzzle, detail: words.whyPuzzle, act };
}
