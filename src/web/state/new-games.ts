// The ways to another game that start from a dialog or a notice, and so are no part of the first load.

import { DEFAULT_TABLE, loadTable } from '../../games/tables.ts';
import { parseRules } from '../../rules/rule-sets.ts';
import { type Attempt, practiceCopy, withSession } from '../../session/attempt.ts';
import type { Day } from '../../stats/day.ts';
import * as words from '../../text/compiled/notices.ts';
import { randomId } from '../storage/random-id.ts';
import { type DealChoice, dealGame, type FreshDeal, freshAttempt } from './dealer.ts';
import type { GameInPlay } from './game-in-play.ts';
import type { GameSwitcher } from './game-switcher.ts';
import { chooseOpening } from './opening.ts';
import { randomDeal } from './random-deal.ts';
import { usualLevel, usualRules } from './usual-deal.ts';

interface NewGame {
  readonly game?: string;
  readonly rules?: string;
  readonly choice?: DealChoice;
}

/** Whether a new deal of the same game ends the one on the table. If not, it waits in Your games. */
export function isEndedByNewGame({ attempt, outlook }: GameInPlay): boolean {
  const { mode, session } = attempt;
  if (mode === 'standard' || mode === 'casino') return true;
  return !session.setUp && outlook.value.kind === 'dead-end';
}

/** By default, like the last. */
export function newGame(
  switcher: GameSwitcher,
  { game, rules, choice: asked }: NewGame = {},
): Promise<void> {
  const { inPlay } = switcher;
  const settings = switcher.preferences.value;
  const choice = asked ?? usualLevel(inPlay.attempt, settings, game ?? switcher.gameOnTable);
  const onTable = inPlay.session.table;
  const deal = async (): Promise<FreshDeal> => {
    const table = game === undefined ? onTable : await loadTable(game);
    const chosen = rules ?? usualRules(inPlay.attempt, settings, table.game);
    if (parseRules(table.game, chosen).changes)
      switcher.notices.message.value = { text: words.dealing, isPassing: true };
    return dealGame(switcher.archive, table, chosen, choice);
  };
  return switcher.request(deal, ({ attempt: next, note }) => {
    const isKept = next.session.table !== onTable || !isEndedByNewGame(inPlay);
    const isNumbered = typeof choice === 'number';
    switcher.replace(next, isKept ? 'keep' : 'give-up', true, isNumbered);
    const { game: id, rules: dealtUnder } = next.session.opening;
    switcher.preferences.change({
      [`rules:${id}`]: dealtUnder,
      ...(!isNumbered && { [`level:${id}`]: choice }),
    });
    if (note) switcher.notices.add(note);
  });
}

/** Tries another way from some point of a past game, whose result stands. */
export function practise(switcher: GameSwitcher, past: Attempt, played: number): void {
  const copy = practiceCopy(past, randomId());
  switcher.replace(withSession(copy, { ...past.session, played }, Date.now()), 'keep', false);
}

/** Goes on with the day's game if one is open, and else deals it. */
export function playDaily(switcher: GameSwitcher, day: Day): Promise<void> {
  const find = async (): Promise<Attempt> =>
    (await import('./daily.ts')).nextAttempt(switcher.archive, day);
  const { mode, day: onTable, outcome } = switcher.inPlay.attempt;
  if (mode === 'daily' && onTable === day && outcome === 'open') return Promise.resolve();
  return switcher.request(find, (attempt) => switcher.resume(attempt));
}

/** Buys a deck, by default at the same table. A casino deal that is in play is cashed out first. */
export function dealCasino(
  switcher: GameSwitcher,
  rules: string = switcher.inPlay.session.opening.rules,
): void {
  const fresh = freshAttempt(DEFAULT_TABLE, rules, randomDeal());
  switcher.replace(
    { ...fresh, mode: 'casino' },
    switcher.inPlay.isStaked.value ? 'give-up' : 'keep',
    true,
  );
}

/** Goes to another of the games, as it was left. */
export function switchGame(switcher: GameSwitcher, game: string): Promise<void> {
  if (game === switcher.gameOnTable) return Promise.resolve();
  return switcher.request(
    async () =>
      chooseOpening(switcher.archive, { table: await loadTable(game) }, switcher.preferences.value),
    (opening) => switcher.open(opening),
  );
}
