// Try again, over many mistakes.
import { describe, expect, test } from 'vitest';
import { hastyPlayer } from '../../../src/games/canfield/players/hasty.ts';
import { game as canfield } from '../../../src/games/canfield/rules.ts';
import { playOut } from '../../../src/players/player.ts';
import { openDeal, positionAfter, positionsAlong } from '../../../src/rules/game.ts';
import { DRAW, stockStops } from '../../../src/rules/stock.ts';
import { runToEnd } from '../../../src/search/sliced.ts';
import { coachOf } from '../coaches.ts';
import { IS_LONG } from '../long.ts';

const coach = coachOf('canfield');
const parse = (text) => text.split(' ').map(canfield.parseMove);

function mistakesIn(deal, rules, moves) {
  const history = positionsAlong(canfield, openDeal(canfield, deal, rules), moves);
  const { notes } = runToEnd(coach.review({ history, moves }));
  return notes
    .filter(({ kind }) => kind === 'mistake')
    .map(({ at, better }) => ({
      retry: { history: history.slice(0, at + 1), mistake: moves[at], better },
      played: moves.slice(at, at + 3),
    }));
}

const judge = (retry, tried) => runToEnd(coach.judge({ ...retry, tried })).kind;

/** The judgement after each of so many draws. */
const drawing = (retry, length) =>
  Array.from({ length }, (_, at) => judge(retry, Array(at + 1).fill(DRAW)));

test('in deal 57045, neither the mistake nor turning solves anything', () => {
  const moves = parse('7S-f 9H-t1 draw draw draw KD-t4 AH-t2');
  const retry = {
    history: positionsAlong(canfield, openDeal(canfield, 57045, 'classic'), moves.slice(0, 5)),
    mistake: moves[5],
    better: parse('7S-t3'),
  };
  expect([judge(retry, moves.slice(5, 6)), judge(retry, moves.slice(5))]).toEqual([
    'no-better',
    'no-better',
  ]);
  expect(drawing(retry, 3)).toEqual(['open', 'open', 'open']);
  expect(judge(retry, parse('7S-t3'))).toBe('better');
});

describe('in deal 62708', () => {
  const moves = parse(
    `d d d d d QD-t3 5D-f 5C-f 6C-f AS-t4 JS-t3 4H-t2 d KD-t4 5H-f d 7C-f d TD-t3 QC-t4 d d 3S-t2
    JD-t4 TS-t4 d 8C-f d redeal d d d 9S-t3 6S-f d d d 7S-f d d redeal d d d 9D-t4 2H-t2 AS-t2 4S-t4
    3D-t4 TC-t1 d d 8C-t2 7H-t2 6H-f 2S-t4 7H-f 8C-f 9D-t1 d d redeal d d 8C-t1 d 8C-f d d 9C-f 8S-f
    9S-f TS-f TC-t2`
      .replace(/\bd\b/g, 'draw')
      .replace(/\s+/g, ' '),
  );
  const retries = new Map(
    mistakesIn(62708, 'classic', moves).map(({ retry }) => [retry.history.length, retry]),
  );

  test('where the answer is only to look through the stock, a look solves it', () => {
    const history = positionsAlong(
      canfield,
      openDeal(canfield, 62708, 'classic'),
      moves.slice(0, 5),
    );
    const retry = { history, mistake: moves[5], better: Array(3).fill(DRAW) };
    expect(drawing(retry, 3)).toEqual(['open', 'open', 'better']);
  });

  test('moves 53 and 73 can be reversed and are not blamed, but move 74, which prevents that, is', () => {
    expect([53, 73, 74].map((move) => retries.has(move))).toEqual([false, false, true]);
    const retry = retries.get(74);
    expect([judge(retry, [retry.mistake]), judge(retry, retry.better)]).toEqual([
      'no-better',
      'better',
    ]);
  });
});

test.runIf(IS_LONG)(
  'the blamed move fails whatever comes before or after it, turning is not enough, and the better line is solved',
  {
    timeout: 900_000,
  },
  () => {
    let count = 0;
    for (let deal = 1; count < 40; deal++) {
      const rules = ['classic', 'traditional', 'rainbow'][deal % 3];
      const { moves } = playOut(canfield, [openDeal(canfield, deal, rules)], hastyPlayer(deal));
      for (const { retry, played } of mistakesIn(deal, rules, moves)) {
        const { history, mistake, better } = retry;
        const start = history.at(-1);
        const name = `${rules} ${deal}, move ${history.length}`;
        const turnings = [...stockStops(canfield, start)].map(({ turns }) => turns);
        const others = canfield.moves(start).filter(({ kind }) => kind === 'card');
        const leadUps = (
          mistake.kind === 'card' ? [...turnings.slice(1), ...others.map((move) => [move])] : []
        )
          .filter((line) => !canfield.refusal(positionAfter(canfield, start, line), mistake))
          .filter((_, at, all) => at < 2 || at >= all.length - 2);
        const tries = [
          ...played.map((_, at) => played.slice(0, at + 1)),
          ...leadUps.map((line) => [...line, mistake]),
        ];
        for (const tried of tries) expect(judge(retry, tried), name).toBe('no-better');

        if (better.some(({ kind }) => kind === 'card'))
          for (const tried of [turnings[1], turnings.at(-1)].filter(Boolean))
            expect(judge(retry, tried), name).not.toBe('better');

        const kinds = [];
        while (kinds.length < better.length && kinds.at(-1) !== 'better')
          kinds.push(judge(retry, better.slice(0, kinds.length + 1)));
        expect(kinds.join(), name).toMatch(/^(open,)*better$/);
        count++;
      }
    }
  },
);
