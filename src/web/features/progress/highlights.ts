// What is special about a win, beside the player's other games and other players' tries.

import { type Attempt, isPractice } from '../../../session/attempt.ts';
import { isFinished, isWin, type Result, withoutRepeats } from '../../../stats/result.ts';
import { select, statisticsOf } from '../../../stats/statistics.ts';
import * as words from '../../../text/compiled/win.ts';
import type { Message } from '../../../text/message.ts';
import { say } from '../../../text/say.ts';
import { LEVEL_NAMES } from '../../state/game-names.ts';
import type { Services } from '../../state/services.ts';
import { useLoaded } from '../../ui/hooks.ts';

/** A deal is worth a word if no more than this share of the hasty players win it. */
const FEW = 0.25;

/** Sentences about the win on the table. They are gathered while it is celebrated. */
export function useHighlights(services: Services): string[] {
  const { attempt } = services.inPlay;
  const counts = !isPractice(attempt) && attempt.outcome === 'won';
  // The win stands without them.
  const ofPlayer = useLoaded(() => (counts ? aboutPlayer(services, attempt) : undefined), []) ?? [];
  const ofDeal = useLoaded(() => (counts ? aboutDeal(services, attempt) : undefined), []);
  return [...ofPlayer, ofDeal].flatMap((text) => (text ? say(text) : []));
}

/** Takes the named game's results, oldest first. Bests are among the wins of the same rules and level. */
export function highlightsOf(results: readonly Result[], id: string, name: string): Message[] {
  const finished = withoutRepeats(results).filter(isFinished);
  const at = finished.findIndex((result) => result.id === id);
  const win = finished[at];
  if (!win || !isWin(win)) return [];
  const earlier = finished.slice(0, at);
  const { count, streak, bestStreak } = statisticsOf(earlier).wins;
  if (count === 0) return [words.firstWin({ name })];

  const found: Message[] = [];
  if (win.level && !select(earlier, { level: win.level }).some(isWin))
    found.push(words.firstAtLevel({ level: LEVEL_NAMES[win.level] }));
  const { bestTimeMs = 0, fewestMoves = 0 } = statisticsOf(select(earlier, win)).wins;
  if (win.elapsedMs < bestTimeMs) found.push(words.bestTime);
  if (win.moves < fewestMoves) found.push(words.fewestMoves);
  if (streak > 0) found.push(words.streak({ length: streak + 1, isBest: streak >= bestStreak }));
  return found;
}

async function aboutPlayer(services: Services, { id, session }: Attempt): Promise<Message[]> {
  const { game } = session.table;
  const found = highlightsOf(await services.archive.results(game.id), id, game.name);
  return found.filter((text) => text !== words.bestTime || services.preferences.value.showClock);
}

async function aboutDeal(
  { coach }: Services,
  { session, level }: Attempt,
): Promise<Message | undefined> {
  const panel = await coach.ask({ ...session, played: 0 }, (api, question) =>
    api.hastyWins(question),
  );
  if (!panel) return level === 'hard' ? words.hardDeal : undefined;
  return panel.wins <= panel.players * FEW ? words.hastyLose(panel) : undefined;
}
