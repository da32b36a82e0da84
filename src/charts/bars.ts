import type { Estimate } from '../stats/estimate.js';
import { GAP, labelRows } from './rows.js';
import type { Chart } from './sheet.js';
import { COLOURS, element, line, rectangle, text, textWidth, type Svg } from './svg.js';

/** One bar: an estimate, which may be negative, and perhaps the exact value to mark above it. */
export interface Bar extends Estimate {
  readonly label: string;
  readonly exact?: number | undefined;
}

/** Level bars from 0, each with its label, a whisker for its interval, and its value in words. */
export function barChart(bars: readonly Bar[], format: (value: number) => string): Chart {
  const values = bars.flatMap((bar) => [bar.value, bar.exact ?? 0, ...(bar.interval ?? [])]);
  const least = Math.min(0, ...values);
  const span = Math.max(0, ...values) - least || 1;

  return (box) => {
    const { size, left, bottom, half, labels, yOf } = labelRows(bars, box);
    const valueRoom = 1.12 * Math.max(...bars.map(({ value }) => textWidth(format(value), size)));
    const length = box.x + box.width - left - valueRoom - GAP;
    const xOf = (value: number) => left + (length * (value - least)) / span;
    const rows = bars.flatMap(({ value, interval, exact }, index) => {
      const y = yOf(index);
      const [x, width] = [xOf(Math.min(value, 0)), Math.abs(xOf(value) - xOf(0))];
      return [
        rectangle({ x, y: y - half, width, height: 2 * half }, COLOURS.paleBar),
        ...(interval ? whisker(xOf(interval[0]), xOf(interval[1]), y, half / 2) : []),
        ...(exact === undefined ? [] : [pointer(xOf(exact), y - half)]),
        text(box.x + box.width, y + size / 3, format(value), { size, bold: true, anchor: 'end' }),
      ];
    });
    return [...labels, ...rows, line(xOf(0), box.y, xOf(0), bottom, COLOURS.muted)];
  };
}

function whisker(from: number, to: number, y: number, reach: number): Svg[] {
  const ends = [from, to].map((x) => line(x, y - reach, x, y + reach, COLOURS.ink, 2));
  return [line(from, y, to, y, COLOURS.ink, 2), ...ends];
}

/** A triangle that points down at x, y. */
function pointer(x: number, y: number): Svg {
  return element('path', { d: `M${x.toFixed(2)} ${y.toFixed(2)}l-7 -11h14z`, fill: COLOURS.mark });
}
