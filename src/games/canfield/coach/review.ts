// A review that blames a move only for what could be seen when it was made.

import { aimOf, cardMovesIn } from '../../../coach/aim.ts';
import { CHANCE_OF, type Chance } from '../../../coach/chance.ts';
import { costOf, costWords, namesUnseen, stillOpen } from '../../../coach/cost.ts';
import {
  ExactReviewer,
  type Judgement,
  type Note,
  type Played,
  type Retry,
  type Review,
  type Reviewer,
} from '../../../coach/review.ts';
import { findTurningPoint, verdictAt } from '../../../coach/turning-point.ts';
import { knowsAll, knowsStock, Memory, type Sight, sightOf } from '../../../players/sight.ts';
import { isSameMove, type Move, positionsAlong } from '../../../rules/game.ts';
import { RESERVE } from '../../../rules/piles.ts';
import { cardsIn, keyOf, topOf } from '../../../rules/position.ts';
import { unplayedCards } from '../../../rules/stock.ts';
import { hasUnknown } from '../../../rules/unknown.ts';
import type { Sliced } from '../../../search/sliced.ts';
import type { Message } from '../../../text/message.ts';
import { sentences } from '../../../text/say.ts';
import { crossedIn } from '../players/fair.ts';
import { isOrdinary } from '../rules/moves.ts';
import type { CanfieldPosition } from '../rules/position.ts';
import { game } from '../rules.ts';
import { specOf } from '../spec.ts';
import * as words from '../text/compiled/review.ts';
import { type Prospect, prospectOf } from './chances.ts';
import { showsNewCard, type Weighed, weigh } from './mistakes.ts';
import { Oracle, USUAL_EFFORT } from './oracle.ts';

type CanfieldSight = Sight<CanfieldPosition>;

/** Falls in the chance of winning. A fall of `suspect` gets a closer look. */
const DROP = { suspect: 0.06, mistake: 0.1, unlucky: 0.15 };

/** A review asks about a dozen positions, where a hint asks about one. */
const EFFORT = { ...USUAL_EFFORT, full: 300_000 };
const MOST_REMEMBERED = 200;

/** It goes by chances while cards are unseen, and by proofs from then on. */
export class FairReviewer implements Reviewer {
  private readonly oracle = new Oracle(EFFORT);
  private readonly exact = new ExactReviewer(game, this.oracle);
  /** A try is judged anew after each of its moves. */
  private readonly weighed = new Map<string, Weighed>();

  *review(played: Played, seed: number, onProgress: (soFar: Review) => void): Sliced<Review> {
    const history = played.history as readonly CanfieldPosition[];
    const memory = new Memory(history.slice(0, 1));
    const chances: Chance[] = [];
    const notes: Note[] = [];
    // People go round the stock again and again.
    const prospects = new Map<string, Prospect>();
    let last: { readonly sight: CanfieldSight; readonly prospect: Prospect } | undefined;
    for (const [at, position] of history.entries()) {
      memory.see(position);
      const { sight } = memory;
      const move = played.moves[at - 1] as Move;
      const weighFall = (from: NonNullable<typeof last>, chance: Chance): Sliced<Note[]> =>
        this.notesOn(at - 1, from.sight, from.prospect, move, sight, chance, seed);
      if (knowsAll(sight)) {
        const known = yield* this.exact.reviewFrom(at, played, ({ lastWinnable = -1 }) =>
          onProgress({ chances: chances.concat(Array(lastWinnable + 1).fill(1)), notes }),
        );
        const rest = history.slice(at).map((_, step) => CHANCE_OF[verdictAt(known, step)]);
        if (last) notes.push(...(yield* weighFall(last, rest[0])));
        notes.push(...known.notes.map((note) => ({ ...note, drop: 1 })));
        for (const chance of rest) chances.push(chance);
        onProgress({ chances, notes });
        break;
      }
      const key = keyOfSight(sight);
      const prospect =
        (last && carriedOver(last.prospect, last.sight, move, sight)) ??
        prospects.get(key) ??
        (yield* prospectOf(sight, seed));
      prospects.set(key, prospect);
      if (last) notes.push(...(yield* weighFall(last, prospect.chance)));
      chances.push(prospect.chance);
      last = { sight, prospect };
      onProgress({ chances, notes });
      yield;
    }
    if (hasUnknown(history[0] as CanfieldPosition)) return { chances, notes };
    const all = notes.concat(yield* this.lastOrdinaryWin(history, played.moves));
    return { chances, notes: all.sort((a, b) => a.at - b.at) };
  }

  *judge(retry: Retry, seed: number): Sliced<Judgement> {
    const { mistake, better, tried } = retry;
    const harm = tried.every((each, at) => isSameMove(each, better[at]))
      ? undefined
      : yield* this.harmIn(retry, seed);
    if (harm) return harm;
    if (cardMovesIn(tried).length === 0 && cardMovesIn(better).length > 0) return { kind: 'open' };
    // The point is made once the card that the mistake held up has been played.
    const start = sightAfter(retry, []);
    const heldUp = costOf(game, start.position, mistake, better)?.card.id;
    const key = heldUp ?? cardMovesIn(better)[0]?.card;
    const isMade = cardMovesIn(tried).some(({ card }) => card === key);
    const isDone =
      isMade || hasCaughtUp(start, sightAfter(retry, tried), sightAfter(retry, better));
    return { kind: isDone ? 'better' : 'open' };
  }

  /**
   * Whether the try has lost half as much as the mistake did. Its losses add up from one new card
   * to the next, and what that card turns out to be counts for nothing.
   */
  private *harmIn(retry: Retry, seed: number): Sliced<Judgement | undefined> {
    const { history, mistake, better, tried } = retry;
    const start = sightAfter(retry, []);
    if (knowsAll(start)) return yield* this.exact.harmIn(history, tried);
    const first = yield* this.weigh(start, mistake, sightAfter(retry, [mistake]), seed, better);
    const tooMuch = Math.max(first.best - first.kept, DROP.mistake) / 2;
    let [before, best] = [start, first.best];
    for (const [at, move] of tried.entries()) {
      const after = sightAfter(retry, tried.slice(0, at + 1));
      if (knowsAll(before)) {
        const isWinnable = (yield* this.oracle.verdict(before.position)) !== 'unwinnable';
        return isWinnable
          ? yield* this.exact.harmIn([before.position], tried.slice(at))
          : undefined;
      }
      // With endless passes a look costs nothing, and what other turning costs shows in the move after it.
      const isFree =
        move.kind === 'pile' &&
        specOf(before.position).passes === 'any' &&
        (!knowsStock(before) || at < tried.length - 1);
      if (!isFree) {
        const step = yield* this.weigh(before, move, after, seed, at === 0 ? better : []);
        best = Math.max(best, step.best);
        if (best - step.kept >= tooMuch) return { kind: 'no-better', reason: step.reason };
      }
      if (showsNewCard(before, after)) best = 0;
      before = after;
    }
    return undefined;
  }

  private *weigh(...asked: Parameters<typeof weigh>): Sliced<Weighed> {
    const [before, move, , seed, known] = asked;
    const key = `${seed} ${[move, ...known].map(game.makeMove)} ${keyOfSight(before)}`;
    const weighed = this.weighed.get(key) ?? (yield* weigh(...asked));
    if (this.weighed.size >= MOST_REMEMBERED) this.weighed.clear();
    this.weighed.set(key, weighed);
    return weighed;
  }

  private *notesOn(
    at: number,
    before: CanfieldSight,
    { chance, line }: Prospect,
    move: Move,
    after: CanfieldSight,
    next: Chance,
    seed: number,
  ): Sliced<Note[]> {
    if (next === undefined || chance - next < DROP.suspect) return [];
    const { best, kept, better, reason } = yield* this.weigh(before, move, after, seed, line);
    const notes: Note[] = [];
    if (best - kept >= DROP.mistake)
      notes.push({ at, kind: 'mistake', reason, better, drop: best - kept });
    const drop = kept - next;
    if (showsNewCard(before, after) && drop >= DROP.unlucky)
      notes.push({ at, kind: 'unlucky', reason: badLuck(before, after), better: [], drop });
    return notes;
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
      const win = yield* this.oracle.line(before);
      if (typeof win === 'string' || isSameMove(move, win[0])) return [];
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

/** The last prospect, if the move shows nothing and leaves its line open, or can be reversed at once. That spares most of the work. */
function carriedOver(
  { chance, line }: Prospect,
  before: CanfieldSight,
  move: Move,
  after: CanfieldSight,
): Prospect | undefined {
  if (showsNewCard(before, after)) return undefined;
  if (chance === 0) return { chance, line };
  if (line.length > 1 && isSameMove(move, line[0])) return { chance, line: line.slice(1) };
  if (move.kind === 'card') {
    const key = keyOf(before.position);
    const back = cardMovesIn(game.moves(after.position)).find(
      (each) => keyOf(game.play(after.position, each).position) === key,
    );
    return back && { chance, line: [back, ...line] };
  }
  const isCostly = specOf(after.position).passes !== 'any';
  const open = isCostly ? undefined : stillOpen(game, before.position, move, line);
  return open && { chance, line: open };
}

function sightAfter({ history }: Retry, moves: readonly Move[]): CanfieldSight {
  const past = history as readonly CanfieldPosition[];
  return sightOf([...past, ...positionsAlong(game, past.at(-1) as CanfieldPosition, moves)]);
}

function keyOfSight(sight: CanfieldSight): string {
  return `${[...sight.unseen]} ${crossedIn(sight).map(({ id }) => id)} ${keyOf(sight.position)}`;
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
