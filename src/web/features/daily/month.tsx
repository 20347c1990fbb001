import { Check, ChevronLeft, ChevronRight, Ellipsis } from 'lucide';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import {
  addDays,
  addMonths,
  EARLIEST_DAY,
  isSameMonth,
  weekdayOf,
  weeksAround,
} from '../../../stats/calendar.ts';
import type { Day } from '../../../stats/day.ts';
import type { Result } from '../../../stats/result.ts';
import * as words from '../../../text/compiled/daily.ts';
import { say } from '../../../text/say.ts';
import { outcomeName } from '../../state/past-games.ts';
import { arrowStep } from '../../table/keys.ts';
import { Icon } from '../../ui/button.tsx';
import { dayFormat, firstWeekday } from '../../ui/dates.ts';

interface MonthProps {
  readonly today: Day;
  readonly chosen: Day;
  readonly attempts: ReadonlyMap<Day, Result>;
  readonly onChoose: (day: Day) => void;
  readonly onPlay: () => void;
}

const FIRST_WEEKDAY = firstWeekday();
const monthName = dayFormat({ month: 'long', year: 'numeric' });
const fullName = dayFormat({ dateStyle: 'full' });
const weekdayName = dayFormat({ weekday: 'long' });
const shortWeekdayName = dayFormat({ weekday: 'short' });

/** The chosen day's month, with the keys of the usual date picker. */
export function Month({ today, chosen, attempts, onChoose, onPlay }: MonthProps): JSX.Element {
  const titleId = useId();
  const grid = useRef<HTMLTableElement>(null);
  const movesFocus = useRef(false);
  useLayoutEffect(() => {
    if (movesFocus.current) grid.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    movesFocus.current = false;
  });

  const withinBounds = (day: Day): Day => [EARLIEST_DAY, day, today].sort()[1] as Day;
  const onKeyDown = (event: KeyboardEvent): void => {
    const day = dayAfterKey(chosen, event);
    if (day === undefined && event.key !== 'Enter') return;
    event.preventDefault();
    if (day === undefined) onPlay();
    else {
      movesFocus.current = withinBounds(day) !== chosen;
      onChoose(withinBounds(day));
    }
  };
  const turn = (name: string, by: number, icon: JSX.Element): JSX.Element => {
    const day = withinBounds(addMonths(chosen, by));
    const isAtEnd = isSameMonth(day, chosen);
    return (
      <button
        type="button"
        aria-label={name}
        data-repeats
        aria-disabled={isAtEnd}
        onClick={() => isAtEnd || onChoose(day)}
      >
        {icon}
      </button>
    );
  };
  const cell = (day: Day): JSX.Element => {
    if (!isSameMonth(day, chosen)) return <td key={day} />;
    const attempt = attempts.get(day);
    return (
      // biome-ignore lint/a11y/useAriaPropsSupportedByRole: in a grid, a cell can be selected.
      <td key={day} aria-selected={day === chosen}>
        <button
          type="button"
          data-outcome={attempt?.outcome}
          tabIndex={day === chosen ? 0 : -1}
          disabled={day > today}
          aria-label={
            attempt
              ? say(words.triedDay({ day: fullName(day), outcome: outcomeName(attempt) }))
              : fullName(day)
          }
          aria-current={day === today ? 'date' : undefined}
          onClick={() => onChoose(day)}
        >
          {Number(day.slice(-2))}
          {attempt?.outcome === 'won' && <Icon of={Check} />}
          {attempt?.outcome === 'open' && <Icon of={Ellipsis} />}
        </button>
      </td>
    );
  };

  const weeks = weeksAround(chosen, FIRST_WEEKDAY);
  return (
    <div class="month">
      <div class="month-title">
        {turn(words.previousMonth, -1, <Icon of={ChevronLeft} />)}
        <h3 id={titleId} aria-live="polite">
          {monthName(chosen)}
        </h3>
        {turn(words.nextMonth, 1, <Icon of={ChevronRight} />)}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's date picker is such a table. */}
      <table ref={grid} role="grid" aria-labelledby={titleId} onKeyDown={onKeyDown}>
        <thead>
          <tr>
            {weeks[0]?.map((day) => (
              <th key={day} scope="col" abbr={weekdayName(day)}>
                {shortWeekdayName(day)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>{week.map(cell)}</tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function dayAfterKey(day: Day, { key, shiftKey, altKey }: KeyboardEvent): Day | undefined {
  if (altKey) return undefined;
  const column = (weekdayOf(day) - FIRST_WEEKDAY + 7) % 7;
  const days = arrowStep(key, 7) ?? { Home: -column, End: 6 - column }[key];
  if (days !== undefined) return addDays(day, days);
  const months = { PageUp: -1, PageDown: 1 }[key];
  return months === undefined ? undefined : addMonths(day, shiftKey ? 12 * months : months);
}
