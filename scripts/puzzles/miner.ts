// Gathers one game's puzzles from the games of simulated players.

import type { Coaching } from '../../src/coach/coaching.ts';
import { cardMovesIn } from '../../src/coach/lines.ts';
import { carefulPlayer } from '../../src/players/careful.ts';
import type { Skill } from '../../src/players/plans.ts';
import { Memory } from '../../src/players/sight.ts';
import type { PuzzleKinds } from '../../src/puzzles/bank.ts';
import { type Puzzle, type PuzzleGoal, testOf } from '../../src/puzzles/puzzle.ts';
import type { Theme } from '../../src/puzzles/themes.ts';
import { isSameMove, type Move, openDeal, positionsAlong } from '../../src/rules/game.ts';
import { STOCK } from '../../src/rules/piles.ts';
import type { Position } from '../../src/rules/position.ts';
import { DRAW, REDEAL } from '../../src/rules/stock.ts';
import { CARD_MOVES, type Fault, faultOf, findAnswer, isRoutine, themesOf } from './checks.ts';
import { type Candidate, isLucky, lineOf, ratingOf } from './trial.ts';

const IN_A_THEME = 44;
/** The shortest answers are the commonest, and would crowd out the rest. */
const MOST_OF_THE_SHORTEST = 24;
const GOOD_PLAYER: Skill = { depth: 6, width: 6, noise: 1 };
/** Early positions have short records, which keeps the data small. */
const MOVES_PER_CARD = 1.25;
/** In card moves, of a simulated player's own way from a puzzle to the goal. */
const LONGEST_RUN_UP = 8;
/** How many positions the solver may search. */
const FOR_A_WIN = { found: 20_000, kept: 500_000 };

/** A game that was played, with its positions from the deal on. */
interface Played {
  readonly moves: readonly Move[];
  readonly positions: readonly Position[];
}

export class Miner {
  readonly puzzles: Puzzle[] = [];
  /** How many positions fell at each check. */
  readonly faults: Partial<Record<Fault, number>> = {};
  private readonly kinds: PuzzleKinds;
  private readonly coaching: Coaching;
  private readonly lengths = new Map<Theme, number[]>();

  constructor(kinds: PuzzleKinds, coaching: Coaching) {
    this.kinds = kinds;
    this.coaching = coaching;
  }

  /** Players' progress names a puzzle by its deal, so a puzzle stays for as long as it is sound. */
  recheck({ deal, moves, goal, theme, answer }: Puzzle): void {
    const { parseMove } = this.coaching.game;
    const played = this.replay(deal, moves.map(parseMove));
    const own = this.candidateAt(played, moves.length, goal, answer.map(parseMove));
    const found = findAnswer(own, new Memory(own.history).unseen) ?? own.answer;
    const isShorter = cardMovesIn(found).length < cardMovesIn(own.answer).length;
    const candidate = isShorter ? { ...own, answer: found } : own;
    const themes = themesOf(this.kinds.themes, candidate);
    const kept = themes.find(({ id }) => id === theme) ?? themes[0];
    if (kept) this.add(deal, played.moves, candidate, kept, FOR_A_WIN.kept);
  }

  /** Takes the first puzzle that is wanted from one game. */
  mine(deal: number): void {
    const { coaching } = this;
    const player =
      deal % 2 === 0 ? coaching.hasty(deal) : carefulPlayer(coaching, deal, GOOD_PLAYER);
    const { positions } = this.replay(deal, []);
    const longest = Math.round(MOVES_PER_CARD * coaching.game.cards);
    const played = this.replay(deal, lineOf(coaching.game, positions, player, longest));
    const goals = new Set(this.openThemes().map(({ goal }) => goal));
    for (const made of this.momentsIn(played)) {
      for (const goal of goals) {
        const hunch = this.hunchAt(played, made, goal);
        if (!hunch || isLucky(hunch, deal + 1, CARD_MOVES.least)) continue;
        const candidate = {
          ...hunch,
          answer: findAnswer(hunch, new Memory(hunch.history).unseen) ?? [],
        };
        const theme = this.themeFor(candidate);
        if (!theme) continue;
        const fault = this.add(
          deal,
          played.moves.slice(0, made),
          candidate,
          theme,
          FOR_A_WIN.found,
        );
        // A game that is hard to win now will hardly be easier later.
        if (!fault || fault === 'no win found') return;
      }
    }
  }

  openThemes(): Theme[] {
    return this.kinds.themes.filter((theme) => this.lengthsIn(theme).length < IN_A_THEME);
  }

  /** Of the answers, in card moves. */
  lengthsIn(theme: Theme): readonly number[] {
    return this.lengths.get(theme) ?? [];
  }

  /** How many moves had been made, each time that the table changed. A stock that may be turned must have been seen. */
  private momentsIn({ moves, positions }: Played): number[] {
    const mayTurn = this.coaching.game.piles.includes(STOCK) && !this.kinds.without;
    const seenAt = redealIn(moves) + 1;
    return [...positions.keys()].filter(
      (made) => !mayTurn || (seenAt > 0 && made >= seenAt && !isSameMove(DRAW, moves[made - 1])),
    );
  }

  /** A search is dear. It is worth one where the player took a wanted way to the goal, or had reached it for the last time. */
  private hunchAt(played: Played, made: number, goal: PuzzleGoal): Candidate | undefined {
    const { moves, positions } = played;
    const start = positions[made] as Position;
    const reachedAt = positions.slice(made).findIndex(testOf(goal, start));
    const runUp = moves.slice(made, made + Math.max(0, reachedAt));
    const hunch = this.candidateAt(played, made, goal, runUp);
    const isPromising =
      reachedAt < 0
        ? (made > 0 && made === redealIn(moves) + 1) ||
          testOf(goal, positions[made - 1] ?? start)(start)
        : cardMovesIn(runUp).length <= LONGEST_RUN_UP && this.themeFor(hunch) && !isRoutine(hunch);
    return isPromising ? hunch : undefined;
  }

  private themeFor(candidate: Candidate): Theme | undefined {
    const { length } = cardMovesIn(candidate.answer);
    if (length < CARD_MOVES.least) return undefined;
    const rarestFirst = themesOf(this.kinds.themes, candidate).sort(
      (a, b) => this.lengthsIn(a).length - this.lengthsIn(b).length,
    );
    return rarestFirst.find((theme) => {
      const lengths = this.lengthsIn(theme);
      const asLong = lengths.filter((each) => each === length).length;
      const isCrowded = length === CARD_MOVES.least && asLong >= MOST_OF_THE_SHORTEST;
      return lengths.length < IN_A_THEME && !isCrowded;
    });
  }

  private add(
    deal: number,
    moves: readonly Move[],
    candidate: Candidate,
    theme: Theme,
    forAWin: number,
  ): Fault | undefined {
    const { game, start, goal, answer } = candidate;
    const fault = faultOf(candidate, forAWin);
    if (fault) {
      this.faults[fault] = (this.faults[fault] ?? 0) + 1;
      return fault;
    }
    this.lengths.set(theme, [...this.lengthsIn(theme), cardMovesIn(answer).length]);
    this.puzzles.push({
      deal,
      game: game.id,
      rules: start.rules,
      moves: moves.map(game.makeMove),
      theme: theme.id,
      goal,
      answer: answer.map(game.makeMove),
      rating: ratingOf(candidate),
    });
    return undefined;
  }

  private candidateAt(
    { moves, positions }: Played,
    made: number,
    goal: PuzzleGoal,
    answer: readonly Move[],
  ): Candidate {
    const { coaching, kinds } = this;
    const start = positions[made] as Position;
    // All that a player remembers is the stock, which lay face up before the redeal.
    const history = [positions[redealIn(moves)] ?? [], start].flat();
    const without = kinds.without?.action;
    return { game: coaching.game, coaching, history, start, goal, without, answer };
  }

  private replay(deal: number, moves: readonly Move[]): Played {
    const { game } = this.coaching;
    const opening = openDeal(game, deal, game.ruleSets[0].id);
    return { moves, positions: positionsAlong(game, opening, moves) };
  }
}

/** Where the first is, or -1. */
function redealIn(moves: readonly Move[]): number {
  return moves.findIndex((move) => isSameMove(REDEAL, move));
}
