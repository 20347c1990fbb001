// Try again, over many mistakes.
import { expect, test } from 'vitest';
import { hastyPlayer } from '../../../src/games/canfield/players/hasty.ts';
import { game as canfield } from '../../../src/games/canfield/rules.ts';
import { playOut } from '../../../src/players/play-out.ts';
import { openDeal, positionAfter, positionsAlong } from '../../../src/rules/game.ts';
import { stockStops } from '../../../src/rules/stock.ts';
import { runToEnd } from '../../../src/search/sliced.ts';
import { loadCoach } from '../coaches.ts';
import { IS_LONG } from '../long.ts';

const coach = await loadCoach('canfield');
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

test('in deal 57045, the mistake and the move after it solve nothing', () => {
  const moves = parse('7S-f 9H-t1 draw draw draw KD-t4 AH-t2');
  const retry = {
    history: positionsAlong(canfield, openDeal(canfield, 57045, 'classic'), moves.slice(0, 5)),
    mistake: moves[5],
    better: mistakesIn(57045, 'classic', moves).at(-1).retry.better,
  };
  expect([judge(retry, moves.slice(5, 6)), judge(retry, moves.slice(5))]).toEqual([
    'no-better',
    'no-better',
  ]);
});

test('the blamed move fails whatever comes before or after it, and the better line is solved', {
  timeout: 900_000,
}, () => {
  let count = 0;
  for (let deal = 1; count < (IS_LONG ? 40 : 6); deal++) {
    const rules = ['classic', 'traditional', 'rainbow'][deal % 3];
    const { moves } = playOut(canfield, [openDeal(canfield, deal, rules)], hastyPlayer(deal));
    for (const { retry, played } of mistakesIn(
      deal,
      rules,
      moves.slice(0, IS_LONG ? undefined : 40),
    )) {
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

      const kinds = [];
      while (kinds.length < better.length && kinds.at(-1) !== 'better')
        kinds.push(judge(retry, better.slice(0, kinds.length + 1)));
      expect(kinds.join(), name).toMatch(/^(open,)*better$/);
      count++;
    }
  }
});
