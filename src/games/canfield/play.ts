import type { Card } from '../../cards/card.ts';
import { IllegalMoveError, type Move, type Played, type Step } from '../game.ts';
import {
  cardsIn,
  faceDownPile,
  faceUpPile,
  type Location,
  locate,
  type PileId,
  topOf,
} from '../position.ts';
import { CARDS_PER_DRAW, type CanfieldPosition, COLUMNS, withPiles } from './position.ts';
import { refusal } from './refusal.ts';
import { rulesOf } from './rule-sets.ts';

export function play(position: CanfieldPosition, move: Move): Played<CanfieldPosition> {
  const reason = refusal(position, move);
  if (reason !== undefined) throw new IllegalMoveError(reason);
  if (move.kind === 'pile') return move.action === 'draw' ? draw(position) : redeal(position);

  const steps: Step[] = [];
  let next = transfer(position, locate(position, move.card) as Location, move.to, 'move', steps);
  if (rulesOf(position).fillsGapsAtOnce) {
    for (const pile of COLUMNS) {
      const card = topOf(next, 'reserve');
      if (!card || topOf(next, pile)) continue;
      next = transfer(next, locate(next, card.id) as Location, pile, 'fill', steps);
    }
  }
  return { position: next, steps };
}

function draw(position: CanfieldPosition): Played<CanfieldPosition> {
  const stock = cardsIn(position, 'stock');
  const turned = stock.slice(-CARDS_PER_DRAW).reverse();
  const left = faceDownPile(stock.slice(0, -CARDS_PER_DRAW));
  const waste = faceUpPile(cardsIn(position, 'waste').concat(turned));
  return {
    position: withPiles(position, 'stock', left, 'waste', waste),
    steps: turned.map((card) => step('move', [card])),
  };
}

function redeal(position: CanfieldPosition): Played<CanfieldPosition> {
  const stock = [...cardsIn(position, 'waste')].reverse();
  return {
    position: withPiles(position, 'waste', faceUpPile([]), 'stock', faceDownPile(stock)),
    steps: [step('move', stock)],
  };
}

/** Moves a card with all that lies on it, and appends what happened to `steps`. */
function transfer(
  position: CanfieldPosition,
  from: Location,
  to: PileId,
  kind: Step['kind'],
  steps: Step[],
): CanfieldPosition {
  const left = cardsIn(position, from.pile).slice(0, from.index);
  const moved = cardsIn(position, from.pile).slice(from.index);
  const turnsUp = from.pile === 'reserve' && left.length > 0;
  steps.push(step(kind, moved));
  if (turnsUp) steps.push(step('flip', left.slice(-1)));
  const source = { cards: left, faceDown: turnsUp ? left.length - 1 : 0 };
  return withPiles(
    position,
    from.pile,
    source,
    to,
    faceUpPile(cardsIn(position, to).concat(moved)),
  );
}

function step(kind: Step['kind'], cards: readonly Card[]): Step {
  return { kind, cards: cards.map((card) => card.id) };
}
