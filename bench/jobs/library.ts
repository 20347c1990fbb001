import { LIMIT_MS, type Library, type Sample, type Times, timeOn } from './inputs.ts';

export async function timeLibrary(
  library: Library,
  samples: Readonly<Record<string, Sample>>,
): Promise<Times> {
  const reached = (sample: Sample): Parameters<Library['solve']>[0] =>
    library.replay(sample).position;
  const limit = { timeLimitMs: LIMIT_MS };
  const jobs: Record<string, (sample: Sample) => unknown> = {
    deal: ({ deal, game }) => [library.deal(deal, { game }), library.dealLayout(deal, { game })],
    parseRecords: (sample) => library.parseRecords(JSON.stringify(sample)),
    replay: library.replay,
    play: ({ deal, game, moves }) =>
      moves.reduce(
        (at, move) => {
          if (library.isWon(at) || library.refusal(at, move) || !library.legalMoves(at).length)
            throw new Error(`${move} is not legal`);
          return library.play(at, move);
        },
        library.deal(deal, { game }),
      ),
    view: library.view,
    isDeadEnd: library.isDeadEnd,
    solve: (sample) => library.solve(reached(sample), limit),
    solveAsync: (sample) => library.solveAsync(reached(sample), limit),
    hint: library.hint,
    'hint --no-peek': (sample) => library.hint(sample, { peek: false }),
    review: (sample) => library.review(sample, { timeLimitMs: 15 * LIMIT_MS }),
    pick: ({ deal, game }) => library.gradedDeals('normal', { game, seed: deal }),
    puzzles: ({ deal, game }) => library.puzzles({ game, count: 1, seed: deal }),
  };
  const times: Times = {};
  for (const [name, job] of Object.entries(jobs)) times[name] = await timeOn(samples, job);
  return times;
}
