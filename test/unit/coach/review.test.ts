import { describe, expect, test } from 'vitest';
import { hastyPlayer } from '../../../src/games/canfield/players/hasty.ts';
import { game } from '../../../src/games/canfield/rules.ts';
import { solve } from '../../../src/index.ts';
import { playOut } from '../../../src/players/player.ts';
import { positionAfter, positionsAlong } from '../../../src/rules/game.ts';
import { runToEnd } from '../../../src/search/sliced.ts';
import { say } from '../../../src/text/say.ts';
import { coachOf } from '../coaches.ts';
import { IS_LONG, someOf } from '../long.ts';
import { THROWN_AWAY } from '../wins.ts';
import { namedCards } from './wording.ts';

const coach = coachOf('canfield');
const playedOn = (layout, moves, rules = 'classic') => ({
  history: positionsAlong(game, game.start(layout, rules), moves),
  moves,
});
const hastyMoves = (layout, rules = 'classic') =>
  playOut(game, [game.start(layout, rules)], hastyPlayer(1)).moves;
const parse = (text) => text.split(' ').map(game.parseMove);

describe('the review of a lost Normal game', () => {
  const played = playedOn(game.deal(THROWN_AWAY.deal), THROWN_AWAY.moves.map(game.parseMove));
  const sizes = [];
  const { chances, notes } = runToEnd(
    coach.review(played, { onProgress: (soFar) => sizes.push(soFar.chances.length) }),
  );
  const noteOf = (kind) => notes.find((note) => note.kind === kind);

  test('gives a chance for every position, one after another', () => {
    expect(sizes).toEqual(played.history.map((_, at) => at + 1));
    expect(chances.filter((chance) => !(chance >= 0 && chance <= 1))).toEqual([]);
    expect(chances[0]).toBeGreaterThan(0.6);
    expect(chances.at(-1)).toBeLessThan(0.01);
  });

  test('blames the move that had a better one in sight, and says what it cost', () => {
    const { at, reason, cause, fall } = noteOf('mistake');
    expect(game.makeMove(played.moves[at])).toBe('6H-t1');
    expect(namedCards(say(reason))[0]).toBe(cause.cards[0].id);
    expect(cause.goal).toBeDefined();
    expect(fall[0] - fall[1]).toBeGreaterThan(0.2);
  });

  test('does not blame the move that turned up a bad card', () => {
    const { at, reason, better } = notes.findLast(({ kind }) => kind === 'unlucky');
    expect(say(reason)).toContain('The 10♣ turned up.');
    expect(better).toEqual([]);
    expect(notes.filter((note) => note.at === at)).toHaveLength(1);
  });

  test('marks where the last win went', () => {
    const { at } = noteOf('ordinary-win-lost');
    const verdicts = played.history.slice(at, at + 2).map((each) => solve(each).verdict);
    expect(verdicts).toEqual(['winnable', 'unwinnable']);
  });

  test.each([
    ['6H-t1', 'no-better'],
    ['draw', 'open'],
    [noteOf('mistake').better.map(game.makeMove).join(' '), 'better'],
  ])('judges the try %s as %s', (tried, kind) => {
    const { at, better } = noteOf('mistake');
    const retry = { history: played.history.slice(0, at + 1), mistake: played.moves[at], better };
    expect(runToEnd(coach.judge({ ...retry, tried: parse(tried) })).kind).toBe(kind);
  });
});

describe('when a card that was needed has just gone up', () => {
  const moves = parse(
    `d d d 7S-t4 6H-t4 d 7H-t2 AH-f d d JH-t1 KC-f 6C-t2 d d d TS-t1 d d d 5C-t4 redeal d d 4H-t4
    d d d 3H-t3 9D-t1 8S-t1 AS-t2 5H-t1 2H-f 3H-f 4C-t1 QD-t3 4H-f`
      .replace(/\bd\b/g, 'draw')
      .replace(/\s+/g, ' '),
  );
  const played = playedOn(game.deal(27033), moves);

  test.runIf(IS_LONG)('an expert’s chance counts on taking it back', () => {
    expect(runToEnd(coach.review(played, { player: 'fair' })).chances.at(-1)).toBeGreaterThan(0.9);
  });

  test('and hints that do not peek take it back, and reach the reserve’s card', () => {
    const history = [...played.history];
    const made = [];
    while (made.at(-1)?.card !== '9S' && made.length < 60) {
      made.push(runToEnd(coach.fairHint(history)).move);
      history.push(positionAfter(game, history.at(-1), made.slice(-1)));
    }
    expect([game.makeMove(made[0]), made.at(-1).card]).toEqual(['4H-t4', '9S']);
  });
});

test.each(
  someOf(
    [
      ['classic', 5, ['reserve', 0], ['stock', 0]],
      ['classic', 20, ['reserve', 1], ['reserve', 4]],
      ['classic.draw-1.passes-3', 6, ['stock', 1], ['reserve', 2]],
    ],
    2,
  ),
)(
  'under %s, %i moves are judged the same with %j and %j swapped',
  (rules, count, [a, i], [b, j]) => {
    const layout = game.deal(13007);
    const swapped = structuredClone(layout);
    [swapped[a][i], swapped[b][j]] = [layout[b][j], layout[a][i]];
    const moves = hastyMoves(layout, rules).slice(0, count);
    const [real, other] = [layout, swapped].map((cards) => {
      const { chances, notes } = runToEnd(coach.review(playedOn(cards, moves, rules)));
      // The other kinds of note rest on seeing every card.
      return {
        chances,
        notes: notes.filter(({ kind }) => kind === 'mistake' || kind === 'unlucky'),
      };
    });
    expect(new Set(real.chances).size).toBeGreaterThan(1);
    expect(other).toEqual(real);
  },
);
