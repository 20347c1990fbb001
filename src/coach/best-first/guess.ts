import { stockTurn } from '../../games/common/stock.ts';
import { type Move, positionsAlong } from '../../games/game.ts';
import { cardsIn, keyOf, type Position } from '../../games/position.ts';
import { LookAhead } from '../../players/look-ahead.ts';
import { boardOf, NO_ACTION, type Searchable, TURN } from '../../solver/best-first/model.ts';
import { type History, presentOf } from '../adviser.ts';
import type { Sliced } from '../sliced.ts';

const DEPTH = 4;
/** With more choices than this, it looks one action less far, to answer at once. */
const FEW_CHOICES = 14;

/** The cards that have never lain face up. */
export function unseenCards(history: History): Set<string> {
  const unseen = new Set<string>();
  for (const { cards, faceDown } of Object.values(presentOf(history).piles)) {
    for (const { id } of cards.slice(0, faceDown)) unseen.add(id);
  }
  for (const { piles } of history) {
    for (const { cards, faceDown } of Object.values(piles)) {
      for (const { id } of cards.slice(faceDown)) unseen.delete(id);
    }
  }
  return unseen;
}

/**
 * The moves of the action that looks best with the unseen cards left blank. No card goes back to
 * where it has been, and the stock is turned only for a card or to see more, so guesses end.
 */
export function* guessLine(
  { game, modelFor }: Searchable,
  history: History,
  unseen: ReadonlySet<string>,
): Sliced<Move[]> {
  const position = presentOf(history);
  const model = modelFor(position);
  const board = boardOf(model, position, unseen);
  const earlier = new Set(history.map(keyOf));
  const isNew = (line: readonly Move[]): boolean => {
    const toCard = line.slice(0, line.findIndex(({ kind }) => kind === 'card') + 1);
    return !earlier.has(keyOf(positionsAlong(game, position, toCard).at(-1) as Position));
  };

  const safe = model.safeAction(board);
  if (safe !== NO_ACTION) return model.spell(position, board, safe);
  const lookAhead = new LookAhead(model);
  let best = { line: [] as Move[], score: model.evaluate(board) };
  const choices = lookAhead.choices(board);
  const depth = choices.length > FEW_CHOICES ? DEPTH - 1 : DEPTH;
  for (const action of choices) {
    const line = model.spell(position, board, action);
    const score = isNew(line) ? lookAhead.scoreOf(board, action, depth) : Infinity;
    if (score < best.score) best = { line, score };
    yield;
  }
  if (best.line.length > 0) return best.line;
  if (model.actions(board).includes(TURN)) return model.spell(position, board, TURN);
  const hasMore = cardsIn(position, 'stock').some(({ id }) => unseen.has(id));
  return hasMore ? [stockTurn(position) as Move] : [];
}
