import type { Player } from '../players/player.ts';
import { type Sight, sightOf } from '../players/sight.ts';
import { type Game, type Move, positionsAlong } from '../rules/game.ts';
import { isColumn, RESERVE } from '../rules/piles.ts';
import { cardsIn, keyOf, type Position } from '../rules/position.ts';
import type { Sliced } from '../search/sliced.ts';
import { type History, presentOf, workLeftIn } from './lines.ts';

/** Longer than any line of a player's. */
const MOST_RECALLED = 150;

/** Gives a player's lines as hints, and holds to each: one that rearranges cards must be seen through. */
export class Guesser {
  private readonly game: Game;
  private readonly player: Player;
  /** The rest of the last line, by each position on its way. */
  private guessed = new Map<string, readonly Move[]>();

  constructor(game: Game, player: Player) {
    this.game = game;
    this.player = player;
  }

  *lineFrom(sight: Sight): Sliced<readonly Move[]> {
    const keyAt = (at: Position): string => `${sight.unseen.size} ${keyOf(at)}`;
    const line = this.guessed.get(keyAt(sight.position)) ?? (yield* this.player(sight));
    const along = positionsAlong(this.game, sight.position, line.slice(0, -1));
    this.guessed = new Map(
      line.map((_, step) => [keyAt(along[step] as Position), line.slice(step)]),
    );
    return line;
  }

  /** Works out which line the last moves were part of. */
  *recall(history: History): Sliced<void> {
    for (let end = this.lineBegan(history); end >= 0 && ++end < history.length; ) {
      yield* this.lineFrom(sightOf(history.slice(0, end)));
      yield;
    }
  }

  /** The same, only if it has yet to be asked, and would start by going back to where the game has just been. */
  *recallIfCircling(history: History): Sliced<void> {
    if (this.guessed.size > 0) return;
    const [move] = yield* this.lineFrom(sightOf(history));
    if (move?.kind !== 'card') return;
    const key = keyOf(this.game.play(presentOf(history), move).position);
    if (history.slice(-MOST_RECALLED).every((at) => keyOf(at) !== key)) return;
    this.guessed.clear();
    yield* this.recall(history);
  }

  /** Where a fresh line could undo the present one: from the first take-back since the reserve last moved, or else the last progress. */
  private lineBegan(history: History): number {
    const { game } = this;
    const first = Math.max(0, history.length - MOST_RECALLED);
    const recent = history.slice(first);
    const { length } = cardsIn(presentOf(history), RESERVE);
    const takeBack = recent.findIndex(
      (at, index) =>
        length > 0 &&
        cardsIn(at, RESERVE).length === length &&
        game.foundationCards(recent[index + 1] ?? at) < game.foundationCards(at),
    );
    if (takeBack >= 0) return first + takeBack;
    const works = recent.map((at) => workLeftIn(game, at));
    const since = works.indexOf(Math.min(...works));
    const hasRearranged = recent.slice(since).some((at) => !sameColumns(at, presentOf(history)));
    return hasRearranged ? first + since : -1;
  }
}

/** Turning the stock alone needs no recalling. */
function sameColumns(one: Position, other: Position): boolean {
  return Object.keys(one.piles).every(
    (pile) => !isColumn(pile) || cardsIn(one, pile) === cardsIn(other, pile),
  );
}
