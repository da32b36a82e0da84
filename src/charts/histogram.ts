import { roundUpNicely, type Bins } from '../stats/bins.js';
import type { Chart } from './sheet.js';
import { COLOURS, line, rectangle, text, textWidth, type Box, type Svg } from './svg.js';

const AXIS = { left: 52, bottom: 26, top: 8 };
const LABEL = { size: 15, colour: COLOURS.muted } as const;
const LABEL_GAP = 22;

/** Each bin's share of all values, as upright bars. The tail beyond the bins is a paler one. */
export function histogramChart(bins: Bins, format: (value: number) => string): Chart {
  const counts = bins.beyond > 0 ? [...bins.counts, 0, bins.beyond] : bins.counts;
  const total = counts.reduce((sum, count) => sum + count, 0);
  const percents = counts.map((count) => (100 * count) / total);
  const gridStep = roundUpNicely(Math.max(...percents) / 5);
  const gridLines = Math.ceil(Math.max(...percents) / gridStep);

  return (box) => {
    const plot = {
      x: box.x + AXIS.left,
      y: box.y + AXIS.top,
      width: box.width - AXIS.left,
      height: box.height - AXIS.top - AXIS.bottom,
    };
    const slot = plot.width / counts.length;
    const yOf = (percent: number) => plot.y + plot.height * (1 - percent / (gridStep * gridLines));
    const grid = Array.from({ length: gridLines + 1 }, (_, index) => {
      const percent = Number((index * gridStep).toPrecision(3));
      const y = yOf(percent);
      return [
        line(plot.x, y, plot.x + plot.width, y, index === 0 ? COLOURS.muted : COLOURS.grid),
        text(plot.x - 8, y + 5, `${percent}%`, { ...LABEL, anchor: 'end' }),
      ];
    });
    const bars = percents.flatMap((percent, index) => {
      if (percent === 0) return [];
      // A rare value is still worth a line.
      const height = Math.max(yOf(0) - yOf(percent), 1.5);
      const width = Math.min(0.88 * slot, 120);
      const x = plot.x + (index + 0.5) * slot - width / 2;
      const bar = { x, y: yOf(0) - height, width, height };
      return rectangle(bar, index < bins.counts.length ? COLOURS.bar : COLOURS.paleBar);
    });
    return [...grid.flat(), ...bars, ...drawValues(bins, format, plot, slot)];
  };
}

/** The values along the bottom: under a bar that holds one, and else where its bin starts. */
function drawValues(bins: Bins, format: (value: number) => string, plot: Box, slot: number): Svg[] {
  const { start, width, step, counts, beyond } = bins;
  const [right, y] = [plot.x + plot.width, plot.y + plot.height];
  const widest = textWidth(format(start + counts.length * width), LABEL.size);
  const every = roundUpNicely(Math.max(1, (widest + LABEL_GAP) / slot));
  const tail = beyond > 0 ? [text(right, y + 22, 'more', { ...LABEL, anchor: 'end' })] : [];
  const limit = right + (beyond > 0 ? -textWidth('more ', LABEL.size) : LABEL_GAP);
  // Counting from 0 puts the labels on round values. With few bars, that could leave them none.
  const offset = counts.length > 2 * every ? Math.floor(start / width) : 0;
  const ticks = [...counts, 0].flatMap((_, index) => {
    const x = plot.x + (index + (width === step ? 0.5 : 0)) * slot;
    const label = format(start + index * width);
    const fits = x <= right + 1 && x + textWidth(label, LABEL.size) / 2 <= limit;
    if ((offset + index) % every !== 0 || !fits) return [];
    const tick = line(x, y, x, y + 5, COLOURS.muted);
    return [tick, text(x, y + 22, label, { ...LABEL, anchor: 'middle' })];
  });
  return [...ticks, ...tail];
}
