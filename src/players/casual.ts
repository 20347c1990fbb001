import type { Position } from '../games/position.ts';
import { BLANK, type Board, codeOf, DOWN } from '../solver/best-first/board.ts';
import { type Action, type Model, settle, TURN } from '../solver/best-first/model.ts';
import { NO_NODE, Visited } from '../solver/best-first/visited.ts';
import { LookAhead } from './look-ahead.ts';
import { Random } from './random.ts';

/** How many moves it tries at random, in a whole game, when it sees nothing better. */
const PATIENCE = 12;
/** How often it takes any move that helps, and not the best. */
const CARELESSNESS = 0.3;

/**
 * A casual player of the relatives, which sees no face-down card. It makes a move that helps at
 * once if there is one, and only otherwise thinks further ahead, up to `foresight` moves.
 * Returns how many cards it failed to send up.
 */
export function playCasually(
  model: Model,
  start: Position,
  foresight: number,
  seed: number,
): number {
  const random = new Random(seed, foresight);
  const lookAhead = new LookAhead(model);
  const board = model.pack(start, (card, isFaceDown) => codeOf(card) + (isFaceDown ? DOWN : 0));
  const [seen, next] = [board.clone(), board.clone()];
  const visited = new Visited(model);
  let patience = PATIENCE;

  const isNew = (action: Action): boolean => {
    model.play(next.copy(seen), action);
    return visited.find(next) === NO_NODE;
  };
  const choose = (): Action | undefined => {
    const choices = lookAhead.choices(seen).filter(isNew);
    const now = model.evaluate(seen);
    for (let depth = 1; depth <= foresight; depth++) {
      const helpful = choices
        .map((action) => ({ action, score: lookAhead.scoreOf(seen, action, depth) }))
        .filter(({ score }) => score < now)
        .sort((a, b) => a.score - b.score);
      const chosen = random.chance(CARELESSNESS) ? random.pick(helpful) : helpful[0];
      if (chosen) return chosen.action;
    }
    if (model.actions(seen).includes(TURN)) return TURN;
    return patience-- > 0 ? random.pick(choices) : undefined;
  };

  for (;;) {
    settle(model, board);
    blankOut(seen.copy(board), model.mindsFaceDown ? BLANK + DOWN : BLANK);
    visited.add(seen, NO_NODE);
    const action = choose();
    if (action === undefined) return board.cardCount();
    model.play(board, action);
  }
}

function blankOut(board: Board, blank: number): void {
  for (let pile = 0; pile < board.piles; pile++) {
    for (let index = 0; board.size(pile) > index && board.at(pile, index) >= DOWN; index++) {
      board.put(pile, index, blank);
    }
  }
}
