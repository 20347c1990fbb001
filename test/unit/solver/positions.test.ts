import { describe, expect, it } from 'vitest';
import { parseCard } from '../../../src/cards/card.ts';
import { MOST_MOVES, PackedPosition } from '../../../src/games/canfield/engine/packed-position.ts';
import { startFrom } from '../../../src/games/canfield/engine/start.ts';
import { unpack } from '../../../src/games/canfield/engine/unpack.ts';
import { game as canfield } from '../../../src/games/canfield/rules.ts';
import { InputError, solve } from '../../../src/index.ts';
import { search } from '../../../src/library/solve.ts';
import { makeMove } from '../../../src/rules/notation.ts';
import { codeOf } from '../../../src/search/card-sets.ts';
import { NO_ACTION, spellWin } from '../../../src/search/engine.ts';
import { Transcript } from '../../../src/search/transcript.ts';
import { position, positionsOf, RULES, TALL_COLUMN } from '../helpers.ts';
import { WINS } from '../wins.ts';
import { along, plainVerdict, wins } from './plain-search.ts';
import { SHAPES, sample, seeds, wander } from './samples.ts';

const upTo = (rank, suit) =>
  [...'A23456789TJQK'.slice(0, rank)].map((letter) => letter + suit).join(' ');

function movesOf(packed) {
  const moves = new Int32Array(MOST_MOVES);
  return [...moves.slice(0, packed.listMoves(moves))];
}

describe('positions in the middle of a game', () => {
  it.each(WINS)('wins from all along a win of deal $deal under $rules', (record) => {
    for (const at of positionsOf(record).filter((_, index) => index % 5 === 0)) {
      expect(wins(at, solve(at).moves)).toBe(true);
    }
  });

  it('wins from where a column holds 24 cards', () => {
    const at = positionsOf(TALL_COLUMN).at(-1);
    expect(wins(at, solve(at).moves)).toBe(true);
  });

  it('wins with open gaps, and with the base card taken back', () => {
    const at = position({
      fC: upTo(13, 'C'),
      fD: upTo(13, 'D'),
      t1: '2S AH',
      reserve: 'AS KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H',
      waste: 'KS QS JS TS',
      stock: '3S 4S 5S 6S 7S 8S 9S',
    });
    expect(wins(at, solve(at).moves)).toBe(true);
  });

  it('needs no move when the game is won', () => {
    const won = Object.fromEntries([...'CDHS'].map((suit) => [`f${suit}`, upTo(13, suit)]));
    expect(solve(position(won))).toMatchObject({ verdict: 'winnable', moves: [] });
  });
});

describe('a run that wraps through every kind of card', () => {
  it('is built on its own last card by way of another column', () => {
    // The 2♦ fits only the 3♣, which ends its own column, and nothing else can move.
    const at = position({
      rules: 'any-suit',
      baseRank: 1,
      fH: upTo(13, 'H'),
      t1: '2D AD KD QD JD TD 9D 8D 7D 6D 5D 4D 3C',
      t2: '8S',
      t3: '8C',
      t4: '6S',
      reserve: 'KS KC QS QC JS JC TS TC 9S 9C 7S 7C 6C 5S 5C 4S 4C 3S 3D 2S 2C AS AC',
    });
    const start = startFrom(at);
    const moves = unpack(start, start.full, [codeOf(parseCard('2D'), at.baseRank)]).moves.map(
      makeMove,
    );
    expect(moves).toEqual(['7D-t2', '2D-t2']);
    expect(along(at, moves).at(-1).piles.t2.cards).toHaveLength(14);
  });

  it.each(['classic', 'any-suit'])('gives no false win or loss under %s', (rules) => {
    const found = { winnable: 0, unwinnable: 0 };
    for (const seed of seeds(120)) {
      const at = sample(rules, SHAPES.wrapped, seed);
      const { verdict, moves } = search(at, { maxPositions: 3000 });
      const plain = verdict === 'unwinnable' ? plainVerdict(at, 200) : undefined;
      expect(moves ? wins(at, moves) : plain !== 'winnable', `seed ${seed}`).toBe(true);
      if (moves || plain === 'unwinnable') found[verdict]++;
    }
    expect(found.winnable).toBeGreaterThan(15);
    expect(found.unwinnable).toBeGreaterThan(0);
  });
});

it.each(RULES)('keeps step with the plain rules in random packed play under %s', (rules) => {
  const piles = ({ talonA, talonB, homeA, homeB, columnsA, columnsB, headsA, headsB }) => [
    [talonA, talonB, homeA, homeB],
    [columnsA, columnsB, headsA, headsB],
  ];
  for (const seed of seeds(90)) {
    const shape = [SHAPES.wrapped, SHAPES.noReserve][seed % 3];
    const start = startFrom(shape ? sample(rules, shape, seed) : wander(rules, seed));
    const packed = new PackedPosition(start.setup, start.full);
    packed.copy(start.packed);
    const made = [];
    for (
      let moves = movesOf(packed);
      moves.length > 0 && made.length < 40;
      moves = movesOf(packed)
    ) {
      made.push(moves[(seed * 31 + made.length * 17) % moves.length]);
      packed.play(made.at(-1));
    }
    const end = along(start.position, unpack(start, start.full, made).moves.map(makeMove)).at(-1);
    expect(piles(startFrom(end).packed), `seed ${seed}`).toEqual(piles(packed));
  }
});

describe('what is refused', () => {
  const home = { fC: upTo(13, 'C'), fD: upTo(13, 'D'), fH: upTo(13, 'H') };
  const nearlyWon = position({ ...home, fS: upTo(11, 'S'), t1: 'KS', t2: 'QS' });

  it.each([
    [position(home), '13 cards are missing'],
    [position({ ...home, fS: upTo(11, 'S'), t1: 'KS', t2: 'KS' }), 'KS appears twice'],
    [position({ ...home, fS: upTo(11, 'S'), t1: 'KS QS' }), 'could not have put QS on KS'],
    [
      position({ ...home, fS: `${upTo(11, 'S')} KS`, t1: 'QS' }),
      'it has a gap, with KS where QS must be',
    ],
    [{ ...nearlyWon, game: 'bridge' }, '"bridge" is not a known game'],
  ])('a malformed position: %#', (at, message) => {
    expect(() => solve(at)).toThrow(InputError);
    expect(() => solve(at)).toThrow(message);
  });

  it('a line that is illegal or stops short', () => {
    const checkWin = (at, line) => {
      let played = 0;
      const engine = {
        safeAction: () => NO_ACTION,
        spell: (move, transcript) => transcript.play(move),
        play: () => played++,
        isWon: () => played === line.length,
      };
      return spellWin(engine, line.map(canfield.parseMove), new Transcript(canfield, at));
    };
    expect(() => checkWin(nearlyWon, ['QS-f', 'KS-f'])).not.toThrow();
    expect(() => checkWin(nearlyWon, ['KS-f', 'QS-f'])).toThrow('illegal move');
    expect(() => checkWin(nearlyWon, ['QS-f'])).toThrow('does not win');
  });
});
