import { roundUpNicely } from '../stats/bins.js';
import { GAP, labelRows } from './rows.js';
import type { Chart } from './sheet.js';
import { COLOURS, line, rectangle, text, textWidth } from './svg.js';

/** Where whole numbers lie, by five of their quantiles. */
export interface Spread extends Readonly<Record<'p5' | 'p25' | 'p50' | 'p75' | 'p95', number>> {
  readonly label: string;
}

const LABEL = { size: 15, colour: COLOURS.muted, anchor: 'middle' } as const;

/** Box plots on one scale that takes in 0: a line from 5% to 95%, a box, and the median. */
export function spreadChart(spreads: readonly Spread[], format: (value: number) => string): Chart {
  const least = Math.min(0, ...spreads.map(({ p5 }) => p5));
  const most = Math.max(least + 1, 0, ...spreads.map(({ p95 }) => p95));

  return (box) => {
    const { left, bottom, half, labels, yOf } = labelRows(spreads, box);
    const widest = Math.max(...[least, most].map((end) => textWidth(format(end), LABEL.size)));
    const length = box.x + box.width - left - widest / 2;
    const xOf = (value: number) => left + (length * (value - least)) / (most - least);

    const step = roundUpNicely(Math.max(1, ((most - least) * (widest + GAP)) / length));
    const grid = [];
    for (let value = Math.ceil(least / step) * step; value <= most; value += step) {
      const x = xOf(value);
      grid.push(
        line(x, box.y, x, bottom, value === 0 ? COLOURS.muted : COLOURS.grid),
        text(x, bottom + 20, format(value), LABEL),
      );
    }

    const plots = spreads.flatMap(({ p5, p25, p50, p75, p95 }, index) => {
      const y = yOf(index);
      const middle = { x: xOf(p25), y: y - half, width: xOf(p75) - xOf(p25), height: 2 * half };
      return [
        line(xOf(p5), y, xOf(p95), y, COLOURS.bar, 2),
        rectangle(middle, COLOURS.paleBar),
        line(xOf(p50), y - half, xOf(p50), y + half, COLOURS.ink, 3),
      ];
    });
    return [...labels, ...grid, ...plots];
  };
}
