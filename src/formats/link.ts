// One of the game's own links, as a record.

import { GAMES, parseGame } from '../games/registry.ts';
import { fault } from '../input/error.ts';
import { type Fields, fold, parametersOf, plainText } from '../input/typed.ts';
import { parseRules } from '../rules/rule-sets.ts';
import { dailyDeal, parseDay } from '../stats/daily-deal.ts';
import * as words from '../text/compiled/links.ts';
import { MOST_SHARED_MOVES } from './limits.ts';
import { parseCompact } from './written/compact.ts';
import { writePosition } from './written/write.ts';

const NAMES_A_GAME = /[?&#](?:deal=|position=|daily(?:[=&]|$))/i;

/** The first word of a line that is such a link, without any marks around it. */
export function findLink(line: string): string | undefined {
  if (!/[?#]/.test(line)) return undefined;
  const words = plainText(line).split(/[\s<>()[\]"`]+/);
  const link = words.find((word) => NAMES_A_GAME.test(word));
  return link && /[.,!]$/.test(link) ? link.slice(0, -1) : link;
}

/** It means what it does in a browser, whatever game is chosen here. Throws InputError. */
export function readLink(link: string): { fields: Fields; compact?: string } {
  const parameter = parametersOf(link.replaceAll('&amp;', '&'));
  const daily = parameter('daily');
  const page = fold(link)
    .replace(/\/?(?:index\.html)?[?#].*/, '')
    .split('/')
    .at(-1);
  const named = parameter('game') ?? GAMES.find(({ id }) => id === page)?.id;
  const game = parseGame(daily === undefined ? named : undefined);
  if (daily !== undefined)
    return {
      fields: { game: game.id, rules: game.ruleSets[0].id, deal: dailyDeal(parseDay(daily)).deal },
    };

  const rules = parseRules(game, parameter('rules')).id;
  const moves = (parameter('moves') ?? '').split(/[.,\s]+/).filter(Boolean);
  if (moves.length > MOST_SHARED_MOVES)
    throw fault(words.tooManyMoves({ most: MOST_SHARED_MOVES }));
  const [deal, compact = ''] = [parameter('deal'), parameter('position')];
  if (deal !== undefined) return { fields: { game: game.id, rules, deal, moves } };
  const position = writePosition(game, parseCompact(game, rules, compact));
  return { fields: { game: game.id, rules, position, moves }, compact };
}
