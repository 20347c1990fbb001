// What the words around a board say of its game, its rules and its deal.

import { parseDealNumber } from '../../cards/shuffle.ts';
import { GAMES } from '../../games/registry.ts';
import { attempt } from '../../input/error.ts';
import { type Fields, fold } from '../../input/typed.ts';
import type { Game } from '../../rules/game.ts';
import { ownersOf } from '../rule-fields.ts';

export interface Title {
  readonly game?: Game;
  /** The game is named as a title names it, and not in passing. */
  readonly isFirm?: boolean;
  readonly rules?: string;
  /** Rules that it gives in words: "draw one". */
  readonly switches?: Fields;
  readonly deal?: number;
  /** It is the line that our commands print over a table. */
  readonly isOwn?: boolean;
}

const OWN = /^((?:deal \d+|layout|position), [^:]+)(:.*)?$/;
const FILLER =
  /\b(?:deal|game|number|no|nr|seed|rules?|solitaire|microsoft|ms|play|in|of|please|thanks|bitte|spiel|partie|donne|partida|reparto|partita|jogo)\b|n[º°]|[#:()*=_|?]|[,.!-](?!\d)/g;
const SWITCHES = [
  ['draw', /\bdraw[ :=-]{0,3}(1|3|one|three)\b(?![.,]\d|\. \S)|\b(1|3|one|three)[- ]card draw\b/],
  ['draw', /(?:^|[,(@] *)turn[ :-]{0,2}(1|3|one|three)\b/],
  ['draw', /@[ ,(a-z]*\b(1|3|one|three)[- ]card\b/],
  ['passes', /\bpasses[ :=-]{1,3}(\d+)\b|\b(\d|one|three) pass(?:es)?\b/],
] as const;
const NUMBERS: Readonly<Record<string, number>> = { one: 1, three: 3 };

const NAMES = GAMES.map((game) => {
  // Spaces and hyphens come and go: "free cell", "fortythieves".
  const loose = (name: string): string => [...fold(name).replace(/[ -]/g, '')].join('[ -]?');
  const names = [game.id, game.id.replace('forty', '40'), game.name].map(loose);
  return { game, pattern: new RegExp(`\\b(?:${names.join('|')})\\b`, 'g') };
});

/** It has a `deal` only if the line says nothing more. */
export function readTitle(text: string): Title {
  const [, own, remark] = OWN.exec(fold(text)) ?? [];
  let rest = own ?? fold(text);
  const games = NAMES.filter(({ pattern }) => rest.match(pattern)).map(({ game }) => game);
  for (const { pattern } of NAMES) rest = rest.replace(pattern, '@');

  const ids = rest.match(/[a-z][a-z-]+(?:\.[a-z]+-\w+)*/g) ?? [];
  const id = ids.find((each) => ownersOf(each).length > 0);
  const isSaid = id && (/[.-]/.test(id) || rest.includes(`${id} rules`));
  if (id) rest = rest.replace(id, ' ');
  const switches: Record<string, number> = {};
  for (const [field, pattern] of SWITCHES) {
    const [phrase, one, other] = pattern.exec(rest) ?? [];
    if (!phrase) continue;
    switches[field] = NUMBERS[`${one ?? other}`] ?? Number(one ?? other);
    rest = rest.replace(phrase, ' ');
  }
  const labelled = /^\W*rules? ?[:=]\W*([a-z]\S*)/.exec(rest)?.[1];
  const left = rest.replace(FILLER, ' ').replaceAll('@', ' ').trim();
  const deal = left ? attempt(() => parseDealNumber(left)) : undefined;
  // "Hard" and "classic" are everyday words too.
  const rules = isSaid || labelled || deal || !left ? (id ?? labelled) : undefined;
  const [game, another] = games.length > 0 ? games : ownersOf(rules ?? '');
  return {
    ...(game && !another && { game, isFirm: Boolean(own || deal || !left) }),
    ...(rules && { rules }),
    ...(Object.keys(switches).length > 0 && { switches }),
    ...(deal && !remark && { deal }),
    ...(own && game && { isOwn: true }),
  };
}
