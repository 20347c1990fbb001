// Help and wins belong to the deal: each try at it answers for what happened in the others.

import { type Attempt, endingOf } from './attempt.ts';

type Try = Pick<Attempt, 'id' | 'mode' | 'outcome' | 'hints' | 'sawSolution'> & {
  readonly isRepeat?: boolean;
};

/** A try with what the deal's other tries add to it. The same object if they add nothing. */
export function amongTries<T extends Try>(own: T, tries: readonly (Try & { undos: number })[]): T {
  // A repeat came after a win, and so adds nothing to that.
  const others = tries.filter(({ id, isRepeat }) => id !== own.id && !isRepeat);
  if (own.isRepeat) return own;
  // A win in practice may be made of a friend's moves, so it is help and does not use up the deal.
  const wins = others.filter(({ outcome }) => outcome === 'won');
  const isAided = wins.length > 0 || others.some(({ hints, undos }) => hints + undos > 0);
  const news = wins.some(({ mode }) => mode !== 'practice')
    ? { isRepeat: true }
    : {
        ...(!own.sawSolution && others.some((other) => other.sawSolution) && { sawSolution: true }),
        ...(!own.hints && isAided && { hints: 1 }),
      };
  if (Object.keys(news).length === 0) return own;
  const known = { ...own, ...news };
  return own.outcome === 'won' ? { ...known, outcome: endingOf(known) } : known;
}
