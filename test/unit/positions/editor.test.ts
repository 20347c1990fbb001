import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DECK } from '../../../src/cards/card.ts';
import { checkGame } from '../../../src/formats/backup/games.ts';
import { arrangementIn, parseDraft } from '../../../src/formats/draft.ts';
import { makeSavedGame, parseSavedGame } from '../../../src/formats/saved-game.ts';
import { positionFrom } from '../../../src/formats/written/arrangement.ts';
import { faultsOf } from '../../../src/formats/written/faults.ts';
import { parseSetUp } from '../../../src/formats/written/session.ts';
import { openDeal } from '../../../src/rules/game.ts';
import { isColumn, isFoundation } from '../../../src/rules/piles.ts';
import { keyOf } from '../../../src/rules/position.ts';
import { turnedUp } from '../../../src/rules/unknown.ts';
import { positionOf } from '../../../src/session/session.ts';
import {
  indexesIn,
  newDraft,
  pilesInTurn,
  pointAt,
  toNextPile,
} from '../../../src/web/features/set-up/draft.ts';
import { hide, pick, remove, shift } from '../../../src/web/features/set-up/edits.ts';
import { promptFor } from '../../../src/web/features/set-up/prompt.ts';
import { along, TABLES, winsOf } from '../games/samples.ts';
import { forAll } from '../helpers.ts';
import { fixture } from '../wins.ts';

const facesOf = (position) => keyOf(position).replace(/(?<=[CDHS])b/g, '');
const sizesOf = ({ piles }) =>
  Object.entries(piles).map(([pile, { cards }]) => isFoundation(pile) || cards.length);
const finished = (game, draft) => {
  expect([...faultsOf(game, arrangementIn(draft))]).toEqual([]);
  return positionFrom(game, arrangementIn(draft));
};

describe.each(TABLES)('$game.name', (table) => {
  const { game } = table;

  test('a deal takes one tap a card, and its last card none', () => {
    const dealt = openDeal(game, 3, game.ruleSets[0].id);
    const up = Object.keys(dealt.piles)
      .filter(isFoundation)
      .flatMap((pile) => dealt.piles[pile].cards);
    let draft = newDraft(game, dealt.rules, true);
    if (draft.needsBase) draft = pick(game, draft, up[0]);
    for (let taps = 0; taps < game.cards - up.length - 1; taps++)
      draft = pick(game, draft, dealt.piles[draft.cursor.pile].cards[draft.cursor.index]);
    expect(facesOf(finished(game, draft))).toBe(facesOf(dealt));
  });

  test('a game under way is entered pile by pile', () => {
    const [win = { deal: 1, rules: 'standard', moves: ['draw'] }] = winsOf(game);
    const reached = along(game, win).at(Math.min(40, win.moves.length));
    const { piles, ...counters } = reached;
    let draft = { ...newDraft(game, reached.rules, false), ...counters, needsBase: false };
    for (const pile of pilesInTurn(game)) {
      const { cards, faceDown } = piles[pile];
      draft = pointAt(game, draft, { pile, index: -1 });
      const entered = isFoundation(pile)
        ? cards.slice(-1)
        : indexesIn(reached, pile).map((at) => cards[at]);
      for (const card of entered) draft = pick(game, draft, card);
      if (faceDown > 0 && isColumn(pile))
        draft = hide(game, { ...draft, cursor: { pile, index: faceDown - 1 } });
    }
    expect(facesOf(finished(game, draft))).toBe(facesOf(reached));
  });

  test('whatever is pressed, a deal keeps its places, and the draft can be checked and stored', async () => {
    const drafts = [];
    const check = ([isDeal, presses]) => {
      let draft = newDraft(game, game.ruleSets[0].id, isDeal);
      for (const [kind, at] of presses) {
        const pile = game.piles[at % game.piles.length];
        const index = (at % (draft.piles[pile].cards.length + 1)) - 1;
        if (kind < 4) draft = [remove, hide, toNextPile, shift][kind](game, draft);
        else if (kind === 4) draft = pointAt(game, draft, { pile, index });
        else draft = pick(game, draft, DECK[at % DECK.length]);
        if (isDeal) expect(sizesOf(draft)).toEqual(sizesOf(newDraft(game, draft.rules, true)));
        expect(() => promptFor(game, draft)).not.toThrow();
      }
      expect(() => [...faultsOf(game, arrangementIn(draft))]).not.toThrow();
      drafts.push(draft);
    };
    const press = fc.tuple(fc.noBias(fc.nat(10)), fc.noBias(fc.nat(999)));
    forAll(fc.tuple(fc.boolean(), fc.array(press, { minLength: 60, maxLength: 60 })), check, 20);
    expect((await parseDraft({ id: 'a', steps: drafts, savedAt: 0 })).steps).toEqual(drafts);
  });
});

test('a damaged draft is passed over', async () => {
  const draft = newDraft(TABLES[0].game, 'classic', true);
  for (const changes of [
    { game: 'chess' },
    { rules: 'mine' },
    { piles: {} },
    { cursor: { pile: 't9' } },
  ])
    expect(
      await parseDraft({ id: 'a', steps: [{ ...draft, ...changes }], savedAt: 0 }),
    ).toBeUndefined();
});

test('a saved game of format 3 opens from the store and from a backup, with its unknown cards', () => {
  const saved = JSON.parse(fixture('saved-game-v3.json'));
  const table = TABLES.find(({ game }) => game.id === saved.game);
  const attempt = parseSavedGame(table, saved, parseSetUp);
  expect(positionOf(attempt.session).piles.t7.cards.at(-1).id).toBe('9H');
  expect(turnedUp(positionOf(attempt.session))).toBeUndefined();
  expect(makeSavedGame(attempt, saved.savedAt)).toEqual(saved);
  expect(checkGame(saved)).toEqual(saved);
  expect(() => checkGame({ ...saved, mode: 'standard' })).toThrow('"practice"');
});
