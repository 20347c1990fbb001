import { playDaily } from '../../state/new-games.ts';
import './daily.css';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { DEFAULT_TABLE } from '../../../games/default-game.ts';
import { endingOf } from '../../../session/attempt.ts';
import { dailyProgressOf, localDay } from '../../../stats/calendar.ts';
import { dailyDeal } from '../../../stats/daily-deal.ts';
import type { Day } from '../../../stats/day.ts';
import type { Result } from '../../../stats/result.ts';
import * as common from '../../../text/compiled/common.ts';
import * as words from '../../../text/compiled/daily.ts';
import { say } from '../../../text/say.ts';
import { freshDaily } from '../../state/daily.ts';
import { LEVEL_NAMES } from '../../state/game-names.ts';
import { useArchived } from '../../state/hooks.ts';
import { effortOf, outcomeName, revisit } from '../../state/past-games.ts';
import type { Services } from '../../state/services.ts';
import { withOtherTries } from '../../state/tries.ts';
import { Button } from '../../ui/button.tsx';
import { dayFormat } from '../../ui/dates.ts';
import { Dialog, ScrollingBody } from '../../ui/dialog.tsx';
import { formatCount } from '../../ui/format.ts';
import { counted, Tiles } from '../../ui/tiles.tsx';
import { Month } from './month.tsx';

const dayName = dayFormat({ weekday: 'long', day: 'numeric', month: 'long' });

/** The day whose game was reviewed, for the calendar that opens after it. */
let bookmark: Day | undefined;

export function DailyDialog(services: Services): JSX.Element | null {
  const results = useArchived(services, () =>
    services.archive.results(DEFAULT_TABLE.game.id, 'daily'),
  );
  const { open } = services;
  const today = useToday();
  const [picked, pick] = useState(bookmark);
  bookmark = undefined;
  const chosen = picked && picked < today ? picked : today;
  const { attempts, streak, bestStreak, daysWon } = useMemo(
    () => dailyProgressOf(results ?? [], today),
    [results, today],
  );
  const daily = dailyDeal(chosen);
  const best = attempts.get(chosen);
  const play = (): void => {
    open();
    void playDaily(services, chosen);
  };
  const review = (result: Result): Promise<void> =>
    revisit(services, result, 'review', () => {
      bookmark = chosen;
      open('daily');
    });
  const next = useArchived(
    services,
    () => withOtherTries(services.archive, freshDaily(chosen)),
    chosen,
  );
  if (!results) return null;
  const isOpen = results.some(({ day, outcome }) => day === chosen && outcome === 'open');
  const isShown = next?.day === chosen && endingOf(next) === 'shown';

  return (
    <Dialog title={words.dailyDeal} class="daily" onClose={() => open()}>
      <ScrollingBody name={words.body}>
        <Tiles
          figures={{
            [words.streak]: formatCount(streak),
            [words.bestStreak]: formatCount(bestStreak),
            ...counted(words.daysWon, daysWon),
          }}
        />
        <Month today={today} chosen={chosen} attempts={attempts} onChoose={pick} onPlay={play} />
      </ScrollingBody>
      <p id="chosen-day" class="chosen-day">
        <strong>
          {chosen === today ? words.today : dayName(chosen)} · {LEVEL_NAMES[daily.level]}
        </strong>{' '}
        {progressText(best, isShown, chosen === today)}
      </p>
      <footer>
        {best && best.outcome !== 'open' && (
          <Button onClick={() => review(best)}>{common.review}</Button>
        )}
        <Button primary aria-describedby="chosen-day" autofocus onClick={play}>
          {isOpen ? words.continueAction : best ? words.playAgain : words.play}
        </Button>
      </footer>
    </Dialog>
  );
}

function progressText(best: Result | undefined, isShown: boolean, isToday: boolean): string {
  if (best?.outcome === 'won')
    return say(words.won({ outcome: outcomeName(best), effort: effortOf(best) }));
  if (isShown) return words.sawSolution;
  if (best?.outcome === 'open') return words.waiting;
  if (best) return words.notWonYet;
  return isToday ? words.sameForAll : words.stillCounts;
}

/** The local date, kept current. A timer set for midnight would be fooled by sleep or by travel. */
function useToday(): Day {
  const [today, setToday] = useState(() => localDay(new Date()));
  useEffect(() => {
    const timer = setInterval(() => setToday(localDay(new Date())), 1000);
    return () => clearInterval(timer);
  }, []);
  return today;
}
