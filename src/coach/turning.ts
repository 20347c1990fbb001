import { cardSymbol } from '../cards/names.ts';
import { type Game, type Move, positionsAlong } from '../games/game.ts';
import { type Position, topOf } from '../games/position.ts';

/** For a line that starts by turning the stock. It names a card only if the line plays it. */
export function reasonToTurn(game: Game, before: Position, line: readonly Move[]): string {
  const end = line.findIndex((move) => move.kind === 'card');
  const turns = (end < 0 ? line : line.slice(0, end)).filter((move) => move.kind === 'pile');
  const goal = topOf(positionsAlong(game, before, turns).at(-1) as Position, 'waste');
  if (!goal || !line.some((move) => move.kind === 'card' && move.card === goal.id)) {
    return topOf(before, 'stock') ? 'Draw, to see more of the stock' : 'Turn the waste over';
  }
  const redeal = turns.findIndex(({ action }) => action === 'redeal');
  const steps =
    redeal < 0
      ? draw(turns.length)
      : `${redeal > 0 ? `${draw(redeal)}, ` : ''}turn the waste over, then ${draw(turns.length - redeal - 1)}`;
  return `${steps.charAt(0).toUpperCase()}${steps.slice(1)} to reach the ${cardSymbol(goal)}`;
}

function draw(count: number): string {
  return `draw ${['once', 'twice'][count - 1] ?? `${count} times`}`;
}
