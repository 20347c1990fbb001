import { Icon } from '../button.tsx';
import './charts.css';
import { ChartLine, Table } from 'lucide';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import * as words from '../../../text/compiled/charts.ts';
import { say } from '../../../text/say.ts';

interface ChartProps {
  readonly title: string;
  /** What the chart shows, in a sentence. */
  readonly caption: ComponentChildren;
  /** The same numbers as the picture. The first of each row names it. */
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly children: ComponentChildren;
}

/** A picture with its caption, and a button that swaps it for its numbers. */
export function Chart({ title, caption, columns, rows, children }: ChartProps): JSX.Element {
  const [wantsNumbers, setWantsNumbers] = useState(false);
  const id = useId();
  const showsNumbers = wantsNumbers && rows.length > 0;
  const other = showsNumbers ? words.chart : words.numbers;
  const icon = showsNumbers ? ChartLine : Table;
  return (
    <figure class="chart" aria-labelledby={id}>
      <div class="chart-title">
        <h3 id={id}>{title}</h3>
        {rows.length > 0 && (
          <button
            type="button"
            aria-label={say(words.showOther({ other, title }))}
            onClick={() => setWantsNumbers(!showsNumbers)}
          >
            <Icon of={icon} /> {other}
          </button>
        )}
      </div>
      {showsNumbers ? <Numbers name={title} columns={columns} rows={rows} /> : children}
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

type NumbersProps = Pick<ChartProps, 'columns' | 'rows'> & { readonly name: string };

export function Numbers({ name, columns, rows }: NumbersProps): JSX.Element {
  return (
    <table class="numbers" aria-label={name}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([heading, ...cells]) => (
          <tr key={heading}>
            <th scope="row">{heading}</th>
            {cells.map((cell, index) => (
              <td key={index}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
