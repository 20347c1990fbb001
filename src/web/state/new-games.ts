// The ways to another game that start from a dialog or a notice.

import { levelIn, rulesIn, type Settings } from '../../formats/settings.ts';
import { DEFAULT_TABLE } from '../../games/default-game.ts';
import { importTable } from '../../games/manifest.ts';
import type { Level } from '../../levels/catalogue.ts';
import { parseRules } from '../../rules/rule-sets.ts';
import { type Attempt, practiceCopy, withSession } from '../../session/attempt.ts';
import type { Session } from '../../session/session.ts';
import type { Day } from '../../stats/day.ts';
import * as words from '../../text/compiled/notices.ts';
import { randomId } from '../storage/ids.ts';
import { tabStorage } from '../storage/web-storage.ts';
import { nextTask } from '../ui/later.ts';
import { type DealChoice, dealGame, randomDeal } from './dealer.ts';
import type { GameInPlay } from './game-in-play.ts';
import type { GameSwitcher } from './game-switcher.ts';
import { guideKey, isGuided, readingKey } from './guides.ts';
import { chooseOpening } from './opening.ts';
import type { Parts } from './services.ts';
import { freshAttempt } from './tries.ts';

export type Dealing = Parts<'archive' | 'preferences' | 'notices' | 'inPlay' | 'switcher'>;

interface NewGame {
  readonly rules?: string;
  readonly choice?: DealChoice;
}

/** Whether a new deal ends the one on the table. If not, it waits in Your games. */
export function isEndedByNewGame({ attempt, outlook }: GameInPlay): boolean {
  const { mode, session } = attempt;
  if (mode === 'standard' || mode === 'casino') return true;
  return !session.setUp && outlook.value.kind === 'dead-end';
}

/** By default, like the last. */
export function newGame(parts: Dealing, asked: NewGame = {}): Promise<void> {
  const { archive, preferences, notices, inPlay, switcher } = parts;
  const { table } = inPlay.session;
  const {
    rules = usualRules(inPlay.attempt, preferences.value),
    choice = usualLevel(inPlay.attempt, preferences.value),
  } = asked;
  if (parseRules(table.game, rules).changes)
    notices.message.value = { text: words.dealing, isPassing: true };
  // Picking a deal is enough for one task on a slow phone.
  const dealing = dealGame(archive, table, rules, choice).finally(nextTask);
  return switcher.request(dealing, ({ attempt, note }) => {
    const isNumbered = typeof choice === 'number';
    switcher.replace(attempt, { givesUp: isEndedByNewGame(inPlay), isNumbered });
    preferences.change({
      [`rules:${table.game.id}`]: attempt.session.opening.rules,
      ...(!isNumbered && { [`level:${table.game.id}`]: choice }),
    });
    if (note) notices.add(note);
  });
}

/** Tries another way from some point of a past game, whose result stands. */
export function practise(switcher: GameSwitcher, past: Attempt, played: number): void {
  const copy = practiceCopy(past, randomId());
  switcher.replace(withSession(copy, { ...past.session, played }, Date.now()), { isNew: false });
}

/** Goes on with the day's game if one is open, and else deals it. */
export async function playDaily({ archive, inPlay, switcher }: Dealing, day: Day): Promise<void> {
  const { mode, day: onTable, outcome } = inPlay.attempt;
  if (mode === 'daily' && onTable === day && outcome === 'open') return;
  const finding = import('./daily.ts').then(({ dailyAttempt }) => dailyAttempt(archive, day));
  await switcher.request(finding, (attempt) => switcher.resume(attempt));
}

/** Buys a deck, by default at the same table. A casino deal that is in play is cashed out first. */
export function dealCasino(
  { inPlay, switcher }: Parts<'inPlay' | 'switcher'>,
  rules: string = inPlay.session.opening.rules,
): void {
  const fresh = freshAttempt(DEFAULT_TABLE, rules, randomDeal(), { mode: 'casino' });
  switcher.replace(fresh, { givesUp: inPlay.isStaked.value });
}

/** Goes to another of the games, as it was left. */
export async function switchGame(parts: Dealing, game: string): Promise<void> {
  const { archive, preferences, inPlay, switcher } = parts;
  if (game === inPlay.session.opening.game) return;
  const opening = importTable(game).then((table) =>
    chooseOpening(archive, { table }, preferences.value),
  );
  await switcher.request(opening, (found) => switcher.open(found));
}

/** The level just played, unless the date or the casino chose it. */
export function usualLevel(
  { session, level, day }: Attempt,
  settings: Settings,
): Settings['level'] {
  const { game } = session.table;
  const chosen = levelIn(settings, game.id);
  if (day) return chosen;
  // Where each level has its own rules, a deal that is in no list still has that level.
  const ofRules = parseRules(game, session.opening.rules).level as Level | undefined;
  return level ?? (chosen === 'random' ? chosen : (ofRules ?? chosen));
}

/** The rules on the table, unless the date, the casino or a past game chose them. */
export function usualRules({ session, mode }: Attempt, settings: Settings): string {
  const { game } = session.table;
  if (mode === 'standard') return session.opening.rules;
  return (
    rulesIn(settings, game) ?? (mode === 'casino' ? game.ruleSets[0].id : session.opening.rules)
  );
}

/** Guides a fresh Easy deal: the one on the table if it is such, and else a new one beside it. */
export async function startGuide(parts: Dealing): Promise<void> {
  const { archive, preferences, notices, inPlay, switcher } = parts;
  const { attempt } = inPlay;
  const { table, turns } = attempt.session;
  const guide = (session: Session): void => {
    tabStorage.set(readingKey(session));
    preferences.change({ [guideKey(table.game.id)]: session.deal });
    notices.clear();
  };
  const isFresh = attempt.mode === 'standard' && attempt.level === 'easy' && turns.length === 0;
  if (isGuided(parts)) return notices.clear();
  if (isFresh) return guide(attempt.session);
  const usual = parseRules(table.game, usualRules(attempt, preferences.value));
  const { id } = usual.hasNoLevels ? table.game.ruleSets[0] : usual;
  await switcher.request(dealGame(archive, table, id, 'easy'), (dealt) => {
    switcher.resume(dealt.attempt);
    guide(dealt.attempt.session);
  });
}
