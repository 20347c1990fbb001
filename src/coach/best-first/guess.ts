import { LookAhead } from '../../players/look-ahead.ts';
import { type Move, positionAfter } from '../../rules/game.ts';
import { cardsIn, keyOf } from '../../rules/position.ts';
import { stockTurn } from '../../rules/stock.ts';
import { type Action, NO_ACTION, packFor, TURN } from '../../search/best-first/model.ts';
import type { ModelSolver } from '../../search/best-first/solver.ts';
import type { Sliced } from '../../search/sliced.ts';
import { type History, presentOf } from '../adviser.ts';
import { wayOn } from './way-on.ts';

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
  { game, modelFor }: ModelSolver,
  history: History,
  unseen: ReadonlySet<string>,
): Sliced<Move[]> {
  const position = presentOf(history);
  const model = modelFor(position);
  const packed = packFor(model, position, unseen);
  const earlier = new Set(history.map(keyOf));
  const isNew = (line: readonly Move[]): boolean => {
    const toCard = line.slice(0, line.findIndex(({ kind }) => kind === 'card') + 1);
    return !earlier.has(keyOf(positionAfter(game, position, toCard)));
  };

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
  if (cardsIn(position, 'stock').some(({ id }) => unseen.has(id))) {
    return [stockTurn(position) as Move];
  }
  // Better a step of no return that looks like no gain than giving up.
  const movesOn = ({ action }: Option): boolean => {
    const after = packed.clone();
    model.play(after, action);
    return model.stage(after) < model.stage(packed);
  };
  return options.find(movesOn)?.line ?? (yield* wayOn(game, model, position, packed));
}
