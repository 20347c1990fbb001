import { beforeEach, describe, expect, test } from 'vitest';
import { table } from '../../../src/games/canfield/table.ts';
import { importHelp } from '../../../src/games/manifest.ts';
import { deal } from '../../../src/index.ts';
import { decide } from '../../../src/library/solve.ts';
import { positionAfter } from '../../../src/rules/game.ts';
import { lastTurn } from '../../../src/session/session.ts';
import { say } from '../../../src/text/say.ts';
import { dealCasino, newGame } from '../../../src/web/state/new-games.ts';
import { sceneOf } from '../../../src/web/state/scene-of.ts';
import { written } from '../games/written.ts';
import { position } from '../helpers.ts';
import { SHAPES, sample, seeds, wander } from '../solver/samples.ts';
import { newBrowser, openTab, play } from '../storage/tabs.ts';
import { fixture } from '../wins.ts';
import { randomRules } from './switches.ts';

const { game } = table;
const lastMoves = ({ inPlay: { session } }) => lastTurn(session).moves.map(game.makeMove).join(' ');

beforeEach(newBrowser);

test('under any switches, a dead end is lost and a finishing line wins', () => {
  const count = { deadEnds: 0, finishes: 0 };
  for (const seed of seeds(600)) {
    const rules = randomRules(seed);
    const at =
      seed % 3 ? sample(rules, seed % 2 ? SHAPES.late : SHAPES.cramped, seed) : wander(rules, seed);
    if (table.isDeadEnd(at)) {
      expect(decide(at, { maxPositions: 20_000 }).verdict, `${rules} ${seed}`).not.toBe('winnable');
      count.deadEnds++;
    }
    const line = table.finishingLine(at);
    if (!line) continue;
    expect(game.isWon(positionAfter(game, at, line))).toBe(true);
    count.finishes++;
  }
  expect(Math.min(count.deadEnds, count.finishes)).toBeGreaterThan(10);
});

test('a card buried in the waste is a way on only while a pass is left', () => {
  const piles = {
    rules: 'classic.draw-1.passes-2',
    waste: 'AH 9D',
    reserve: '7D',
    t1: '2C',
    t2: '4C',
    t3: '6C',
    t4: 'QC',
  };
  expect([1, 2].map((pass) => table.isDeadEnd({ ...position(piles), pass }))).toEqual([
    false,
    true,
  ]);
});

test.each([
  ['classic', { reserve: '9D', t2: '2C' }, '9D-t1'],
  ['superior', { reserve: '9D', t2: '2C' }, undefined],
  ['classic', { waste: 'AH' }, undefined],
  ['classic.draw-1', { waste: 'AH' }, 'AH-f'],
  ['classic', { fH: 'AH 2H 3H', t1: '4H' }, undefined],
  ['classic.build-suit', { fH: 'AH 2H 3H', t1: '4H' }, '4H-f'],
])('under %s, in %j, the assists play %s', (rules, piles, expected) => {
  const move = table.assistedMove(
    position({ rules, ...piles }),
    { sendUp: true, fillGaps: true },
    new Set(),
  );
  expect(move && game.makeMove(move)).toBe(expected);
});

test.each([
  ['classic', undefined, { waste: '9D' }, 'redeal', undefined],
  ['classic.passes-3', 2, { stock: '9D' }, undefined, 'Pass 2 of 3'],
  ['classic.passes-3', 2, { waste: '9D' }, 'redeal', '1 pass left'],
  ['classic.passes-3', 3, { waste: '9D' }, 'spent', 'No passes left'],
  ['classic.passes-3', 1, {}, undefined, undefined],
  ['rainbow', 1, { stock: '9D' }, undefined, 'One pass only'],
])(
  'under %s in pass %s, with %j, the stock shows %s and says %s',
  (rules, pass, piles, mark, note) => {
    const slots = table.layout(
      { ...position({ rules, ...piles }), pass },
      { width: 360, height: 540 },
    );
    const stock = slots.find(({ pile }) => pile === 'stock');
    expect([stock.mark, stock.note && say(stock.note)]).toEqual([mark, note]);
  },
);

test.each([
  ['canfield', 'strict', /Only a whole column can move/, /part of a column|Draw last/],
  [
    'canfield',
    'superior',
    /lie face up.*takes any card that may move/s,
    /only its top card may fill/,
  ],
  [
    'canfield',
    'rainbow',
    /one card at a time.*only once.*Draw last/s,
    /threes|come round again, but/,
  ],
  ['storehouse', 'standard', /same suit.*three passes in all/s, /wager|Free each|red on black/],
  ['klondike', 'draw-three.passes-2', /two passes in all/, /as often as you like/],
])('the help for %s under %s is about those rules', async (id, rules, said, unsaid) => {
  const sections = (await importHelp(id)).help(deal(1, { game: id, rules }));
  const text = sections.map(({ title, text }) => `${say(title)}: ${say(text)}`).join('\n');
  expect(text).toMatch(said);
  expect(text).not.toMatch(unsaid);
});

test('one action sends up all the spare cards as one turn, or says why not', async () => {
  const tab = await openTab('?deal=1');
  const sendUpIn = (piles) => {
    const session = { ...tab.inPlay.session, opening: position(piles), turns: [], played: 0 };
    tab.inPlay.show({ ...tab.inPlay.attempt, session }, { kind: 'resume' });
    tab.inPlay.sendUp();
    return say(tab.notices.message.value?.text ?? lastMoves(tab));
  };
  const piles = { reserve: '2H AH', t1: '3H', t2: 'AS', t3: '9C', t4: '9S' };
  expect(sendUpIn({ ...piles, rules: 'traditional' })).toBe('AH-f AS-f 2H-f');
  expect(tab.inPlay.session.played).toBe(1);
  expect(sendUpIn({ fH: 'AH', t1: '3H' })).toBe('No card can go up yet.');
  expect(sendUpIn({ waste: 'AH', stock: '9C' })).toBe(
    'The A♥ may still be of use, so sending it up is left to you.',
  );
});

describe('Forty Thieves', () => {
  test('carries a run through a gap as one turn of single moves', async () => {
    const { deal: number, moves } = JSON.parse(fixture('forty-thieves-run.json'));
    const tab = await openTab(`?game=forty-thieves&deal=${number}`);
    play(tab, moves);
    expect(lastMoves(tab)).toBe('JCb-t9 QC-t5 JCb-t5');
    expect(tab.inPlay.session.played).toBe(moves.length);
  });

  const full = { t4: '2C', t5: '2D', t6: '2H', t7: '2S', t8: '4C', t9: '4D', t10: '4H' };
  const run = { ...full, t1: 'KC 9S 8S 7S', t2: 'TS' };

  test('each gap doubles the run', () => {
    const targets = (piles) => {
      const { table: thieves, game: rules, at } = written('forty-thieves', piles);
      for (const { line, move } of thieves.shortcuts(at))
        expect(positionAfter(rules, at, line).piles[move.to].cards.at(-1).id).toBe('7S');
      return sceneOf(thieves, at)
        .moves.filter(({ card }) => card === '9S')
        .map(({ to }) => to);
    };
    expect(targets(run)).toEqual([]);
    expect(targets({ ...run, t4: '' })).toEqual(['t2']);
    expect(targets({ ...run, t4: '', t5: '' })).toEqual(['t2', 't3', 't4', 't5']);
  });

  test.each([
    ['9S', 't2', 'Carrying 3 cards takes 2 gaps to pass through'],
    ['9S', undefined, 'Carrying 3 cards takes 2 gaps to pass through'],
    ['8S', 't2', 'Only the 9 of spades goes on the 10 of spades'],
    ['KC', 't3', 'Cards move one at a time in this game'],
  ])('says why %s cannot go to %s', (card, to, reason) => {
    const { table: thieves, at } = written('forty-thieves', run);
    expect(say(thieves.explain(at, { pile: 't1', card, to }))).toBe(reason);
  });
});

test('the rules chosen are remembered past a visit to the casino, which deals at its own table', async () => {
  const tab = await openTab();
  const rules = () => tab.inPlay.session.opening.rules;
  await newGame(tab, { rules: 'strict.passes-3', choice: 'random' });
  dealCasino(tab, 'saratoga');
  dealCasino(tab);
  expect(rules()).toBe('saratoga');
  await newGame(tab);
  expect(rules()).toBe('strict.passes-3');
  await newGame(tab, { rules: 'saratoga', choice: 'easy' });
  expect([tab.inPlay.attempt.level, tab.notices.message.value]).toEqual([null, undefined]);
});
