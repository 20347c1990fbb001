import { LookAhead } from '../../players/look-ahead.ts';
import { type Game, type Move, positionAfter } from '../../rules/game.ts';
import { STOCK } from '../../rules/piles.ts';
import { cardsIn, keyOf, type Position } from '../../rules/position.ts';
import { DRAW } from '../../rules/stock.ts';
import { type Action, NO_ACTION } from '../../search/engine.ts';
import { type Model, packFor, TURN } from '../../search/model/model.ts';
import { COUNTERS, NOTES, type PackedPiles } from '../../search/model/packed-piles.ts';
import type { Sliced } from '../../search/sliced.ts';
import { type History, presentOf } from '../adviser.ts';

interface Option {
  readonly action: Action;
  readonly line: Move[];
  readonly score: number;
}

const DEPTH = 4;
/** With more choices than this, it looks one action less far, to answer at once. */
const FEW_CHOICES = 14;

/**
 * The moves of the action that looks best with the unseen cards left blank. No card goes back to
 * where it has been, and the stock is turned only for a card or to see more, so guesses end.
 */
export function* guessLine(
  game: Game,
  model: Model,
  history: History,
  unseen: ReadonlySet<string>,
): Sliced<Move[]> {
  const position = presentOf(history);
  const packed = packFor(model, position, unseen);
  const isNew = noveltyTest(game, history);

  const safe = model.safeAction(packed);
  if (safe !== NO_ACTION) return model.spell(position, packed, safe);
  const lookAhead = new LookAhead(model);
  const choices = lookAhead.choices(packed);
  const depth = choices.length > FEW_CHOICES ? DEPTH - 1 : DEPTH;
  const options: Option[] = [];
  for (const action of choices) {
    const line = model.spell(position, packed, action);
    if (isNew(line))
      options.push({ action, line, score: lookAhead.scoreOf(packed, action, depth) });
    yield;
  }
  const [best] = options.sort((a, b) => a.score - b.score);
  if (best && best.score < model.evaluate(packed)) return best.line;
  if (model.actions(packed).includes(TURN)) return model.spell(position, packed, TURN);
  if (cardsIn(position, STOCK).some(({ id }) => unseen.has(id))) return [DRAW];
  // Better a step of no return that looks like no gain than giving up.
  const movesOn = ({ action }: Option): boolean => {
    const after = packed.clone();
    model.play(after, action);
    return model.stage(after) < model.stage(packed);
  };
  return options.find(movesOn)?.line ?? (yield* wayOn(game, model, position, packed));
}

/** Tells whether a line's first card move leads where the game has not been. */
export function noveltyTest(game: Game, history: History): (line: readonly Move[]) => boolean {
  const earlier = new Set(history.map(keyOf));
  return (line) => {
    const toCard = line.slice(0, line.findIndex(({ kind }) => kind === 'card') + 1);
    return !earlier.has(keyOf(positionAfter(game, presentOf(history), toCard)));
  };
}

const MOST_POSITIONS = 4000;

interface Reached {
  readonly packed: PackedPiles;
  readonly actions: readonly Action[];
}

/**
 * The shortest way to a step of no return, such as turning a card, however much it seems to lose on
 * the way: cards may come down from the foundations. The start's unseen cards are blanks.
 */
function* wayOn(game: Game, model: Model, from: Position, start: PackedPiles): Sliced<Move[]> {
  const spell = (actions: readonly Action[]): Move[] => {
    const packed = start.clone();
    let position = from;
    return actions.flatMap((action) => {
      const moves = model.spell(position, packed, action);
      position = positionAfter(game, position, moves);
      model.play(packed, action);
      return moves;
    });
  };

  const reached = new Map<string, Reached>([[packedKeyOf(start), { packed: start, actions: [] }]]);
  for (const before of reached.values()) {
    for (const action of model.actions(before.packed).filter((each) => each !== TURN)) {
      const packed = before.packed.clone();
      model.play(packed, action);
      const actions = [...before.actions, action];
      if (model.stage(packed) < model.stage(start)) return spell(actions);
      const key = packedKeyOf(packed);
      if (reached.size < MOST_POSITIONS && !reached.has(key)) reached.set(key, { packed, actions });
    }
    yield;
  }
  return [];
}

function packedKeyOf(packed: PackedPiles): string {
  const piles = Array.from({ length: packed.piles }, (_, pile) =>
    Array.from({ length: packed.size(pile) }, (_, index) => packed.at(pile, index)).join(),
  );
  return `${packed.bytes.subarray(NOTES, NOTES + COUNTERS)} ${piles.sort().join(' ')}`;
}
