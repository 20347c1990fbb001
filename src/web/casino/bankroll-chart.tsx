import type { JSX } from 'preact';
import { outlineOf } from '../../play/statistics-series.ts';
import { Chart } from '../charts/chart.tsx';
import { Line, Plot } from '../charts/plot.tsx';
import { scaleFor } from '../charts/scale.ts';
import { formatDollars } from '../screens/format.ts';
import { counted, formatCount } from '../statistics/words.ts';

const STRETCHES = { picture: 100, table: 20 };
/** The least that the axis covers, each side of nothing. */
const MARGIN = 50;

/** Takes the bankroll before the first deal, and after each. */
export function BankrollChart({ history }: { history: readonly number[] }): JSX.Element {
  const deals = history.length - 1;
  const sumAt = (deal: number): number => history[deal] as number;
  const outline = deals > 0 ? outlineOf(history, STRETCHES.picture) : [];
  const [low, high] = [Math.min(0, ...outline.map(sumAt)), Math.max(0, ...outline.map(sumAt))];
  const scale = deals > 0 ? scaleFor(Math.min(low, -MARGIN), high) : scaleFor(-MARGIN, MARGIN);
  const course = `from $0 to ${formatDollars(sumAt(deals))} in ${counted(deals, 'deal')}`;
  return (
    <Chart
      title="Deal by deal"
      caption={
        deals > 0
          ? `Highest ${formatDollars(high)}, lowest ${formatDollars(low)}.`
          : 'Play a deal to start this chart.'
      }
      columns={['After deal', 'Bankroll']}
      rows={outlineOf(history, STRETCHES.table)
        .slice(1)
        .reverse()
        .map((deal) => [formatCount(deal), formatDollars(sumAt(deal))])}
    >
      <Plot
        description={deals > 0 ? `Line chart. The bankroll goes ${course}.` : 'An empty chart'}
        scale={scale}
        formatTick={formatDollars}
        labels={
          deals > 0
            ? [
                [0, 'Start'],
                [1, counted(deals, 'deal')],
              ]
            : []
        }
      >
        <Line
          kind="main"
          points={outline.map((deal) => [deal / deals, scale.heightOf(sumAt(deal))])}
          shadeTo={scale.heightOf(0)}
        />
      </Plot>
    </Chart>
  );
}
