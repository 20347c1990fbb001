import type { JSX } from 'preact';
import type { Result } from '../../../stats/result.ts';
import { cardsReached, type Reach } from '../../../stats/series.ts';
import * as chartWords from '../../../text/compiled/charts.ts';
import * as words from '../../../text/compiled/statistics.ts';
import { say } from '../../../text/say.ts';
import { Chart } from '../../ui/charts/chart.tsx';
import { Bars, Plot } from '../../ui/charts/plot.tsx';
import { scaleFor } from '../../ui/charts/scale.ts';
import { formatCount } from '../../ui/format.ts';

interface CardsChartProps {
  readonly results: readonly Result[];
  readonly deckSize: number;
}

export function CardsChart({ results, deckSize }: CardsChartProps): JSX.Element {
  const ranges = cardsReached(results, deckSize);
  const reached = ranges.filter(({ games }) => games > 0);
  const scale = scaleFor(0, Math.max(2, ...ranges.map(({ games }) => games)));
  const bars = reached.map((range) => say(words.bar({ range: nameOf(range), games: range.games })));
  return (
    <Chart
      title={words.cardsReached}
      caption={captionOf(reached)}
      columns={[words.cardsUp, words.games]}
      rows={reached.map((range) => [nameOf(range), formatCount(range.games)])}
    >
      <Plot
        description={
          bars.length > 0 ? say(words.bars({ bars: bars.join('; ') })) : chartWords.empty
        }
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

function nameOf(range: Reach): string {
  return say(isWhole(range) ? words.allCards(range) : words.cardRange(range));
}

function captionOf(reached: readonly Reach[]): string {
  const [commonest, next] = reached
    .filter((range) => !isWhole(range))
    .sort((a, b) => b.games - a.games);
  return commonest && commonest.games > (next?.games ?? 1)
    ? say(words.commonestReach({ range: nameOf(commonest) }))
    : words.cardsCaption;
}
