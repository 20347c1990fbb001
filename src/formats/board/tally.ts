// Counts a board's cards against a game's pack, and works out what its text leaves unsaid.

import { makeCard, RANKS, type Rank } from '../../cards/card.ts';
import { attempt } from '../../input/error.ts';
import type { Fields } from '../../input/typed.ts';
import type { Game } from '../../rules/game.ts';
import { RESERVE, STOCK } from '../../rules/piles.ts';
import { cardsIn } from '../../rules/position.ts';
import { dealsBase, foundationsIn, patternOf } from '../written/arrangement.ts';
import { placeFoundations, readBase, readFoundations } from '../written/foundations.ts';
import { UNKNOWN } from '../written/write.ts';
import type { Parts } from './board.ts';
import { cardsOf, unseen } from './entries.ts';
import { PILES } from './vocabulary.ts';

export interface Tally {
  /** How many cards more or fewer than the pack the board accounts for. */
  readonly off: number;
  readonly baseRank?: Rank;
  /** The fields that were not written, but worked out. */
  readonly implied?: Fields;
  /** The base was not written, and either nothing tells it or only a count of unseen cards does. */
  readonly baseDoubt?: 'unknown' | 'guessed';
}

export function tally(game: Game, parts: Parts): Tally {
  const asWritten = count(game, parts);
  if (asWritten.off === 0 && !asWritten.baseDoubt) return asWritten;
  const hidden = leftOut(game, parts.fields);
  if (Object.keys(hidden).length === 0) return asWritten;
  const filled = count(game, { ...parts, fields: { ...parts.fields, ...hidden } });
  if (filled.off > 0 || filled.baseDoubt) return asWritten;
  return { ...filled, implied: { ...filled.implied, ...hidden } };
}

/** A stock that is not mentioned, and a reserve of which only the top is, as full as they were dealt. */
function leftOut(game: Game, fields: Fields): Fields {
  const { stock, waste = [], reserve = [] } = fields as Record<string, string[] | undefined>;
  const dealt = (pile: string): number => cardsIn(patternOf(game), pile).length;
  return {
    ...(!stock && dealt(STOCK) > 0 && { stock: unseen(dealt(STOCK) - waste.length) }),
    ...(reserve.length === 1 && { reserve: [...unseen(dealt(RESERVE) - 1), ...reserve] }),
  };
}

function count(game: Game, { fields, run }: Parts): Tally {
  const pattern = patternOf(game);
  const inPiles = [...PILES, 'cells'].flatMap((field) => fields[field] ?? []).filter(Boolean);
  const loose = [...inPiles, ...cardsOf(run.flatMap((line) => line?.entries ?? []))];
  const written = attempt(() => readFoundations(game, fields.foundations));
  if (!written) return { off: game.cards };
  const tops = written.flatMap(({ cards }) => cards.slice(-1));
  const upWith = (baseRank: Rank | undefined): string[] | undefined =>
    attempt(() => [...placeFoundations(game, { baseRank }, written).values()].flat().map(makeCard));
  const tallyWith = (baseRank: Rank | undefined): Tally => {
    const up = upWith(baseRank);
    if (!up) return { off: game.cards, baseRank };
    // Foundations that are left out hold what the deal put there, unless that has been taken back.
    const dealt =
      tops.length > 0 ? 0 : foundationsIn(game).flatMap((pile) => cardsIn(pattern, pile)).length;
    const offs = [0, dealt].map((more) => Math.abs(loose.length + up.length + more - game.cards));
    return { off: Math.min(...offs), baseRank };
  };
  if (!dealsBase(game)) return tallyWith(pattern.baseRank);
  const given = attempt(() => readBase(fields.base, written));
  if (given || fields.base || !upWith(pattern.baseRank))
    return tallyWith(given ?? pattern.baseRank);
  if (tops.length === 0) return { ...tallyWith(pattern.baseRank), baseDoubt: 'unknown' };

  // A base is ruled out if it would put up a card that is written elsewhere.
  const beneath = (rank: Rank): string[] =>
    (upWith(rank) ?? []).filter((card) => !tops.some((top) => makeCard(top) === card));
  const ranks = [...RANKS].sort((a, b) => beneath(a).length - beneath(b).length);
  const open = ranks.filter((rank) => !beneath(rank).some((card) => loose.includes(card)));
  const exact = open.find((rank) => tallyWith(rank).off === 0);
  const rank = exact ?? (tops.length === 1 || open.length === 1 ? open[0] : undefined);
  if (!rank) {
    const off = Math.min(...RANKS.map((each) => tallyWith(each).off));
    return { off, baseRank: ranks[0], baseDoubt: 'unknown' };
  }
  // Unseen cards that were left out or miscounted would pass for longer foundations.
  const isGuessed = rank !== open[0] && loose.includes(UNKNOWN);
  const implied = { base: makeCard({ rank, suit: 'C' })[0] };
  return { ...tallyWith(rank), implied, ...(isGuessed && { baseDoubt: 'guessed' }) };
}
