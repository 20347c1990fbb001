// A review that blames a move only for what could be seen when it was made.

import { aimOf, cardMovesIn } from '../../../coach/aim.ts';
import { costOf, costWords, namesUnseen, stillOpen } from '../../../coach/cost.ts';
import type { Judgement, Note, Played, Retry, Review, Reviewer } from '../../../coach/review.ts';
import { findTurningPoint } from '../../../coach/turning-point.ts';
import { Memory, type Sight, sightOf } from '../../../players/sight.ts';
import { isSameMove, type Move, positionsAlong } from '../../../rules/game.ts';
import { RESERVE } from '../../../rules/piles.ts';
import { cardsIn, topOf } from '../../../rules/position.ts';
import { unplayedCards } from '../../../rules/stock.ts';
import { hasUnknown } from '../../../rules/unknown.ts';
import type { Sliced } from '../../../search/sliced.ts';
import type { Message } from '../../../text/message.ts';
import { sentences } from '../../../text/say.ts';
import { knowsAll } from '../players/fair.ts';
import { isOrdinary } from '../rules/moves.ts';
import type { CanfieldPosition } from '../rules/position.ts';
import { game } from '../rules.ts';
import { specOf } from '../spec.ts';
import * as words from '../text/compiled/review.ts';
import { type Prospect, prospectOf } from './chances.ts';
import { showsNewCard, weigh } from './mistakes.ts';
import type { Oracle } from './oracle.ts';

type CanfieldSight = Sight<CanfieldPosition>;

/** Falls in the chance of winning. A fall of `suspect` gets a closer look. */
const DROP = { suspect: 0.06, mistake: 0.1, unlucky: 0.15 };

export class FairReviewer implements Reviewer {
  private readonly oracle: Oracle;

  constructor(oracle: Oracle) {
    this.oracle = oracle;
  }

  *review(played: Played, seed: number, onProgress: (soFar: Review) => void): Sliced<Review> {
    const history = played.history as readonly CanfieldPosition[];
    const memory = new Memory(history.slice(0, 1));
    let before = memory.sight;
    let prospect = yield* prospectOf(before, seed);
    const chances = [prospect.chance];
    const notes: Note[] = [];
    for (const [at, move] of played.moves.entries()) {
      onProgress({ chances, notes });
      memory.see(history[at + 1] as CanfieldPosition);
      const after = memory.sight;
      const next = carriedOver(prospect, before, move, after) ?? (yield* prospectOf(after, seed));
      if (prospect.chance - next.chance >= DROP.suspect)
        notes.push(...(yield* notesOn(at, before, move, after, next, seed)));
      chances.push(next.chance);
      [before, prospect] = [after, next];
    }
    onProgress({ chances, notes });
    if (hasUnknown(history[0] as CanfieldPosition)) return { chances, notes };
    const all = notes.concat(yield* this.lastOrdinaryWin(history, played.moves));
    return { chances, notes: all.sort((a, b) => a.at - b.at) };
  }

  *judge({ history, mistake, better, tried }: Retry, seed: number): Sliced<Judgement> {
    const past = history as readonly CanfieldPosition[];
    const sightAfter = (moves: readonly Move[]): CanfieldSight =>
      sightOf([...past, ...positionsAlong(game, past.at(-1) as CanfieldPosition, moves)]);
    const [start, before, after] = [
      sightAfter([]),
      sightAfter(tried.slice(0, -1)),
      sightAfter(tried),
    ];
    const move = tried.at(-1) as Move;
    if (!tried.every((each, at) => isSameMove(each, better[at]))) {
      const first = yield* weigh(start, mistake, sightAfter([mistake]), seed);
      const { kept, reason } = yield* weigh(before, move, after, seed);
      if (kept <= (first.best + first.kept) / 2) return { kind: 'no-better', reason };
    }
    // The point is made once the card that the mistake held up has been played.
    const heldUp = costOf(game, start.position, mistake, better)?.card.id;
    const key = heldUp ?? cardMovesIn(better)[0]?.card;
    const isMade = move.kind === 'card' && move.card === key && !isSameMove(move, mistake);
    return { kind: isMade || hasCaughtUp(start, after, sightAfter(better)) ? 'better' : 'open' };
  }

  /** This alone sees every card. */
  private *lastOrdinaryWin(
    history: readonly CanfieldPosition[],
    moves: readonly Move[],
  ): Sliced<Note[]> {
    // An unusual move can bring a lost ordinary win back, so halving holds only between such moves.
    const starts = history.flatMap((_, index) => {
      const move = moves[index - 1];
      return !move ||
        (move.kind === 'card' && !isOrdinary(history[index - 1] as CanfieldPosition, move))
        ? index
        : [];
    });
    let end = history.length;
    for (const start of starts.reverse()) {
      const verdictOf = this.oracle.ordinaryVerdict.bind(this.oracle);
      const { lastWinnable } = yield* findTurningPoint(history.slice(start, end), verdictOf);
      end = start;
      if (lastWinnable === undefined) continue;
      const at = start + lastWinnable;
      const [before, move, after] = [history[at] as CanfieldPosition, moves[at], history[at + 1]];
      if (!move || !after || (yield* verdictOf(after)) !== 'unwinnable') return [];
      const win = (yield* this.oracle.line(before)) ?? [];
      const cost = costOf(game, before, move, win);
      const { back, base } = specOf(before);
      const reason = sentences(
        words.ordinaryWinLost({ hasUnusual: back === 'yes' || base === 'open' }),
        cost && !namesUnseen(cost, sightOf(history).unseen) && costWords(cost),
      );
      return [
        { at, kind: 'ordinary-win-lost', reason, better: aimOf(game, before, win)?.line ?? win },
      ];
    }
    return [];
  }
}

/** The last prospect, if the move shows nothing and leaves its line open. That spares most of the work. */
function carriedOver(
  { chance, line }: Prospect,
  before: CanfieldSight,
  move: Move,
  after: CanfieldSight,
): Prospect | undefined {
  if (game.isWon(after.position)) return { chance: 1, line: [] };
  if (showsNewCard(before, after)) return undefined;
  if (line.length > 1 && isSameMove(move, line[0])) return { chance, line: line.slice(1) };
  if (move.kind === 'card') return undefined;
  if (chance === 0) return { chance, line: [] };
  const isCostly = knowsAll(after) || specOf(after.position).passes !== 'any';
  const open = isCostly ? undefined : stillOpen(game, before.position, move, line);
  return open && { chance, line: open };
}

function* notesOn(
  at: number,
  before: CanfieldSight,
  move: Move,
  after: CanfieldSight,
  next: Prospect,
  seed: number,
): Sliced<Note[]> {
  const { best, kept, better, reason } = yield* weigh(before, move, after, seed);
  const notes: Note[] = [];
  if (best - kept >= DROP.mistake)
    notes.push({ at, kind: 'mistake', reason, better, drop: best - kept });
  const drop = kept - next.chance;
  if (showsNewCard(before, after) && drop >= DROP.unlucky)
    notes.push({ at, kind: 'unlucky', reason: badLuck(before, after), better: [], drop });
  return notes;
}

function badLuck(before: CanfieldSight, after: CanfieldSight): Message {
  const card = topOf(after.position, RESERVE);
  return card && before.unseen.has(card.id) ? words.hardReserveCard({ card }) : words.badStock;
}

/** Whether a try has played the reserve's card or, where the better line does not, done as much as it. */
function hasCaughtUp(start: CanfieldSight, tried: CanfieldSight, better: CanfieldSight): boolean {
  const playsReserve = ({ position }: CanfieldSight): boolean =>
    cardsIn(position, RESERVE).length < cardsIn(start.position, RESERVE).length;
  const gains = ({ position }: CanfieldSight): number =>
    game.foundationCards(position) - unplayedCards(position);
  if (playsReserve(tried) || playsReserve(better)) return playsReserve(tried);
  return tried.unseen.size <= better.unseen.size && gains(tried) >= gains(better);
}
