import type { JSX } from 'preact';
import type { Result } from '../../../stats/result.ts';
import { cardsReached, type Form, type Reach, winRateOverTime } from '../../../stats/series.ts';
import * as words from '../../../text/compiled/statistics.ts';
import { percent } from '../../../text/percent.ts';
import { say } from '../../../text/say.ts';
import { Chart } from '../../ui/charts/chart.tsx';
import { Bars, Line, Plot, type Point } from '../../ui/charts/plot.tsx';
import { scaleFor } from '../../ui/charts/scale.ts';
import { formatDate } from '../../ui/dates.ts';
import { formatCount, formatShare } from '../../ui/format.ts';

const SCALE = scaleFor(0, 100);

export function WinRateChart({ results }: { results: readonly Result[] }): JSX.Element {
  const forms = winRateOverTime(results);
  const [first, last] = [forms[0], forms.at(-1)];
  const xOf = (index: number): number => (forms.length === 1 ? 0.5 : index / (forms.length - 1));
  const line = (count: 'wins' | 'unaided'): Point[] =>
    forms.map((form, index) => [xOf(index), form[count] / form.games]);
  const name = (form: Form): string =>
    first && last && formatDate(first.at) !== formatDate(last.at)
      ? formatDate(form.at)
      : say(words.gameNumber(form));
  const ends = [...new Set([0, forms.length - 1])];
  return (
    <Chart
      title={words.winRateOverTime}
      caption={last ? captionOf(last) : words.noFinishedGames}
      columns={[words.gameColumn, words.date, words.won, words.unaided]}
      rows={[...forms]
        .reverse()
        .map((form) => [
          formatCount(form.played),
          formatDate(form.at),
          rate(form, 'wins'),
          rate(form, 'unaided'),
        ])}
    >
      <Plot
        description={first && last && describe(first, last)}
        scale={SCALE}
        formatTick={(tick) => formatShare(tick / 100)}
        labels={ends.flatMap((at) => (forms[at] ? [[xOf(at), name(forms[at])] as const] : []))}
      >
        <Line kind="main" points={line('wins')} shadeTo={0} />
        <Line kind="second" points={line('unaided')} />
      </Plot>
      {last && (
        <p class="legend" aria-hidden="true">
          <Key kind="main" /> {words.allWins} <Key kind="second" /> {words.unaided}
        </p>
      )}
    </Chart>
  );
}

function Key({ kind }: { kind: 'main' | 'second' }): JSX.Element {
  return (
    <svg class={`series ${kind}`} aria-hidden="true">
      <line x2="100%" y1="50%" y2="50%" />
    </svg>
  );
}

function rate(form: Form, count: 'wins' | 'unaided'): string {
  return formatShare(percent(form[count], form.games) / 100);
}

function captionOf({ played, games, wins }: Form): string {
  if (games === 1) return wins ? words.wonFirst : words.lostFirst;
  return say(words.wonOf({ wins, games, isLatest: games < played }));
}

function describe(first: Form, last: Form): string {
  const rates = {
    from: rate(first, 'wins'),
    to: rate(last, 'wins'),
    unaidedFrom: rate(first, 'unaided'),
    unaidedTo: rate(last, 'unaided'),
  };
  return say(words.rateCourse(rates));
}

export interface Played {
  readonly results: readonly Result[];
  readonly deckSize: number;
}

export function CardsChart({ results, deckSize }: Played): JSX.Element {
  const ranges = cardsReached(results, deckSize);
  const reached = ranges.filter(({ games }) => games > 0);
  const scale = scaleFor(0, Math.max(2, ...ranges.map(({ games }) => games)));
  const bars = reached.map((range) =>
    say(words.bar({ range: rangeName(range), games: range.games })),
  );
  return (
    <Chart
      title={words.cardsReached}
      caption={reachCaption(reached)}
      columns={[words.cardsUp, words.games]}
      rows={reached.map((range) => [rangeName(range), formatCount(range.games)])}
    >
      <Plot
        description={bars[0] && say(words.bars({ bars: bars.join('; ') }))}
        scale={scale}
        formatTick={formatCount}
        labels={ranges.flatMap((range, index) => {
          if (isWhole(range)) return [[(index + 0.5) / ranges.length, words.won] as const];
          const isLabelled = index % 2 === 0 && index < ranges.length - 2;
          return isLabelled ? [[index / ranges.length, String(range.from)] as const] : [];
        })}
      >
        <Bars heights={ranges.map(({ games }) => scale.heightOf(games))} />
      </Plot>
    </Chart>
  );
}

function isWhole({ from, to }: Reach): boolean {
  return from === to;
}

function rangeName(range: Reach): string {
  return say(isWhole(range) ? words.allCards(range) : words.cardRange(range));
}

function reachCaption(reached: readonly Reach[]): string {
  const [commonest, next] = reached
    .filter((range) => !isWhole(range))
    .sort((a, b) => b.games - a.games);
  return commonest && commonest.games > (next?.games ?? 1)
    ? say(words.commonestReach({ range: rangeName(commonest) }))
    : words.cardsCaption;
}
