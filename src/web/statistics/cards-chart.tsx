import type { JSX } from 'preact';
import type { Result } from '../../play/result.ts';
import { cardsReached, type Reach } from '../../play/statistics-series.ts';
import { Chart } from '../charts/chart.tsx';
import { Bars, Plot } from '../charts/plot.tsx';
import { scaleFor } from '../charts/scale.ts';
import { counted, formatCount } from './words.ts';

interface CardsChartProps {
  readonly results: readonly Result[];
  readonly deckSize: number;
}

export function CardsChart({ results, deckSize }: CardsChartProps): JSX.Element {
  const ranges = cardsReached(results, deckSize);
  const reached = ranges.filter(({ games }) => games > 0);
  const scale = scaleFor(0, Math.max(2, ...ranges.map(({ games }) => games)));
  const bars = reached.map((range) => `${nameOf(range)} cards in ${counted(range.games, 'game')}`);
  return (
    <Chart
      title="Cards reached"
      caption={captionOf(reached)}
      columns={['Cards up', 'Games']}
      rows={reached.map((range) => [nameOf(range), formatCount(range.games)])}
    >
      <Plot
        description={bars.length > 0 ? `Bar chart. ${bars.join('; ')}.` : 'An empty chart'}
        scale={scale}
        formatTick={formatCount}
        labels={ranges.flatMap((range, index) => {
          if (isWhole(range)) return [[(index + 0.5) / ranges.length, 'Won'] as const];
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
  return isWhole(range) ? `All ${range.to}` : `${range.from} to ${range.to}`;
}

function captionOf(reached: readonly Reach[]): string {
  const [commonest, next] = reached
    .filter((range) => !isWhole(range))
    .sort((a, b) => b.games - a.games);
  return commonest && commonest.games > (next?.games ?? 1)
    ? `Lost games most often end with ${nameOf(commonest)} cards up.`
    : 'How many cards were up at the end.';
}
