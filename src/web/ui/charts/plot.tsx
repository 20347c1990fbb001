// Marks are placed in percentages, so a chart fills any width and its text keeps its size.

import type { ComponentChildren, JSX } from 'preact';
import * as words from '../../../text/compiled/charts.ts';
import type { Scale } from './scale.ts';

/** From the left and from the bottom, each from 0 to 1. */
export type Point = readonly [x: number, y: number];

interface PlotProps {
  /** The picture in words, unless it is empty. */
  readonly description: string | undefined;
  readonly scale: Scale;
  readonly formatTick: (value: number) => string;
  /** The labels along the bottom, each with its place from 0 to 1. */
  readonly labels: readonly (readonly [x: number, text: string])[];
  readonly children?: ComponentChildren;
}

const MOST_DOTS = 20;

export function Plot({ description, scale, formatTick, labels, children }: PlotProps): JSX.Element {
  const widestTick = Math.max(...scale.ticks.map((tick) => formatTick(tick).length));
  return (
    <div class="plot" style={{ '--tick-letters': widestTick }}>
      <svg role="img" aria-label={description ?? words.empty}>
        {scale.ticks.map((tick) => {
          const y = percent(1 - scale.heightOf(tick));
          return (
            <g key={tick}>
              <line class={tick === 0 ? 'zero' : 'rule'} x2="100%" y1={y} y2={y} />
              <text x="-0.6em" y={y} dy="0.35em" text-anchor="end">
                {formatTick(tick)}
              </text>
            </g>
          );
        })}
        {labels.map(([x, text]) => (
          <text key={x} x={percent(x)} y="100%" dy="1.45em" text-anchor={anchorAt(x)}>
            {text}
          </text>
        ))}
        {children}
      </svg>
    </div>
  );
}

interface LineProps {
  readonly points: readonly Point[];
  readonly kind: 'main' | 'second';
  /** Shades the area between the line and this height. */
  readonly shadeTo?: number;
}

/** Each of a few points gets a dot, and of many only the last. */
export function Line({ points, kind, shadeTo }: LineProps): JSX.Element {
  const path = points.map(([x, y]) => `${x.toFixed(4)},${(1 - y).toFixed(4)}`).join(' ');
  const dots = points.length > MOST_DOTS ? points.slice(-1) : points;
  return (
    <g class={`series ${kind}`}>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        {shadeTo !== undefined && points.length > 1 && (
          <polygon points={`0,${1 - shadeTo} ${path} 1,${1 - shadeTo}`} />
        )}
        <polyline points={path} />
      </svg>
      {dots.map(([x, y]) => (
        <circle key={x} cx={percent(x)} cy={percent(1 - y)} />
      ))}
    </g>
  );
}

/** Bars of equal width, of which the last is set apart. */
export function Bars({ heights }: { heights: readonly number[] }): JSX.Element {
  const slot = 1 / heights.length;
  return (
    <>
      {heights.map((exact, index) => {
        // One game among thousands still shows.
        const height = exact && Math.max(exact, 0.015);
        return (
          <rect
            key={index}
            class={`series ${index === heights.length - 1 ? 'main' : 'plain'}`}
            x={percent((index + 0.12) * slot)}
            y={percent(1 - height)}
            width={percent(0.76 * slot)}
            height={percent(height)}
            rx="2"
          />
        );
      })}
    </>
  );
}

function percent(share: number): string {
  return `${(100 * share).toFixed(2)}%`;
}

function anchorAt(x: number): 'start' | 'middle' | 'end' {
  if (x === 0) return 'start';
  return x === 1 ? 'end' : 'middle';
}
