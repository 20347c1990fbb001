import type { JSX } from 'preact';
import { outlineOf } from '../../../stats/series.ts';
import * as words from '../../../text/compiled/casino.ts';
import * as chartWords from '../../../text/compiled/charts.ts';
import { say } from '../../../text/say.ts';
import { Chart } from '../../ui/charts/chart.tsx';
import { Line, Plot } from '../../ui/charts/plot.tsx';
import { scaleFor } from '../../ui/charts/scale.ts';
import { formatCount, formatDollars } from '../../ui/format.ts';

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

  return (
    <Chart
      title={words.dealByDeal}
      caption={
        deals > 0
          ? say(words.extremes({ high: formatDollars(high), low: formatDollars(low) }))
          : words.noDeals
      }
      columns={[words.afterDeal, words.bankroll]}
      rows={outlineOf(history, STRETCHES.table)
        .slice(1)
        .reverse()
        .map((deal) => [formatCount(deal), formatDollars(sumAt(deal))])}
    >
      <Plot
        description={
          deals > 0
            ? say(words.course({ sum: formatDollars(sumAt(deals)), deals }))
            : chartWords.empty
        }
        scale={scale}
        formatTick={formatDollars}
        labels={
          deals > 0
            ? [
                [0, words.start],
                [1, say(words.dealCount({ deals }))],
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
