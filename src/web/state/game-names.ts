// What the game on the table is called.

import type { Settings } from '../../formats/settings.ts';
import { parseRules } from '../../rules/rule-sets.ts';
import { DECK_PRICE } from '../../rules/wager.ts';
import type { Attempt } from '../../session/attempt.ts';
import * as common from '../../text/compiled/common.ts';
import * as words from '../../text/compiled/frame.ts';
import * as languageWords from '../../text/compiled/language.ts';
import type { Fixed } from '../../text/message.ts';
import { say } from '../../text/say.ts';

type Named = Pick<Attempt, 'mode' | 'level' | 'isRepeat' | 'session'>;

export const LEVEL_NAMES: Readonly<Record<Settings['level'], Fixed>> = {
  easy: words.easy,
  normal: words.normal,
  hard: words.hard,
  random: words.random,
};

const MODE_NAMES = {
  standard: undefined,
  daily: words.daily,
  casino: common.casino,
  practice: words.practice,
};

export const DEAL_AGAIN: string = say(words.dealFor({ price: DECK_PRICE }));

/** "Easy", "Daily" and so on. A plain shuffle has no name. */
export function kindName({ mode, level, isRepeat }: Named): Fixed | undefined {
  if (isRepeat && mode === 'standard') return words.practice;
  return MODE_NAMES[mode] ?? (level ? LEVEL_NAMES[level] : undefined);
}

/** "Deal 4", "Position", or a daily deal's date. */
export function dealName({ day, session }: Pick<Attempt, 'day' | 'session'>): string {
  if (!day) return say(words.dealNumber(session));
  return new Date(`${day}T12:00`).toLocaleDateString(languageWords.locale, {
    day: 'numeric',
    month: 'short',
    year: 'numeric',
  });
}

/** A named rule set's name, unless the game has only one or the level has already said which. */
export function rulesNote({ mode, level, isRepeat, session }: Named): string | undefined {
  const { game } = session.table;
  const rules = parseRules(game, session.opening.rules);
  const isSaid = mode === 'standard' && !isRepeat && rules.level === level;
  if (game.ruleSets.length === 1 || isSaid) return undefined;
  return rules.level ? say(words.levelRules(rules)) : rules.name;
}
