import { type Attempt, isPractice } from '../../../session/attempt.ts';
import { type Highlight, highlightsOf } from '../../../stats/highlights.ts';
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

async function aboutPlayer(
  { archive, preferences }: Services,
  attempt: Attempt,
): Promise<Message[]> {
  const { id, level, session } = attempt;
  const { game } = session.table;
  const results = await archive.results(game.id);
  const textOf = (highlight: Highlight): Message => {
    if (highlight.kind === 'streak') return words.streak(highlight);
    if (highlight.kind === 'firstWin') return words.firstWin(game);
    if (highlight.kind === 'firstAtLevel')
      return words.firstAtLevel({ level: LEVEL_NAMES[level ?? 'random'] });
    return highlight.kind === 'bestTime' ? words.bestTime : words.fewestMoves;
  };
  return highlightsOf(results, id)
    .filter(({ kind }) => kind !== 'bestTime' || preferences.value.showClock)
    .map(textOf);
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
