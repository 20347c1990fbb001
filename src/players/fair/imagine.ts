// From what has been seen to a whole position, and from that to a sketch.
import { type Card, DECK } from '../../cards/card.ts';
import { type CanfieldPosition, COLUMNS, FOUNDATIONS } from '../../games/canfield/position.ts';
import { rulesOf } from '../../games/canfield/rule-sets.ts';
import { cardsIn, type Pile, type PileId } from '../../games/position.ts';
import type { Sight } from '../sight.ts';
import { CODES, type Code, codeOf, firstBit, secondBit } from './card-sets.ts';
import { type Setting, Sketch } from './sketch.ts';

/** A position that agrees with the sight. The cards never seen lie in the order of a new deck. */
export function imagine({ rules, baseRank, view, stock }: Sight): CanfieldPosition {
  const known = Object.entries({ ...view, ...(stock && { stock }) });
  const seen = new Set(known.flatMap(([, cards]) => cards.map((card) => card?.id)));
  const unseen = DECK.filter(({ id }) => !seen.has(id));
  const piles: Record<PileId, Pile> = {};
  for (const [id, cards] of known) {
    piles[id] = {
      cards: cards.map((card) => card ?? (unseen.pop() as Card)),
      faceDown: view[id]?.filter((card) => card === null).length ?? 0,
    };
  }
  return { game: 'canfield', rules, baseRank, piles };
}

export function settingOf(position: CanfieldPosition): Setting {
  const { alternateColours, buildsOnBaseRank, allowsTakeBack } = rulesOf(position);
  const before1 = new Int32Array(CODES);
  const before2 = new Int32Array(CODES);
  let [passed1, passed2] = [0, 0];
  for (const card of [...codesIn(position, 'waste'), ...codesIn(position, 'stock').reverse()]) {
    before1[card] = passed1;
    before2[card] = passed2;
    passed1 |= firstBit(card);
    passed2 |= secondBit(card);
  }
  return {
    alternateColours,
    buildsOnBaseRank,
    allowsTakeBack,
    before1,
    before2,
    reserve: codesIn(position, 'reserve'),
  };
}

export function sketchOf(position: CanfieldPosition): Sketch {
  const sketch = new Sketch();
  for (const pile of COLUMNS) {
    for (const [index, card] of codesIn(position, pile).entries()) {
      if (index === 0) sketch.startColumn(card);
      else sketch.build(card);
    }
  }
  for (const pile of FOUNDATIONS) {
    for (const card of codesIn(position, pile)) sketch.sendUp(card);
  }
  for (const pile of ['waste', 'stock']) {
    for (const card of codesIn(position, pile)) {
      sketch.talon1 |= firstBit(card);
      sketch.talon2 |= secondBit(card);
      sketch.talonSize++;
    }
  }
  sketch.reserveSize = cardsIn(position, 'reserve').length;
  sketch.setWaste(cardsIn(position, 'waste').length);
  return sketch;
}

function codesIn(position: CanfieldPosition, pile: PileId): Code[] {
  return cardsIn(position, pile).map((card) => codeOf(card, position.baseRank));
}
