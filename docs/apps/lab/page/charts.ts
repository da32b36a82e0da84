// Each x is a percentage, so a chart fits any width while its type keeps one size.
import { html, svg, type SVGTemplateResult } from 'lit-html';
import { result, roundStep, shortResult } from '../model/figures.ts';
import type { Score } from '../model/report.ts';
import { letterOf } from '../model/setup.ts';

type Bar = Score['mean'] & { name: string };

const ROW = 38;
const PLOT = 116;

/** Where a value lies between two others, from 0 to 100. */
const scale = (least: number, most: number) => (value: number) =>
  (100 * (value - least)) / (most - least || 1);

/** The multiples of a round step from one number to another, about `count` of them at most. */
function ticks(least: number, most: number, count: number, unit = 1): number[] {
  const step = unit * roundStep(Math.max(1, (most - least) / unit / count));
  const first = Math.ceil(least / step);
  return Array.from(
    { length: Math.floor(most / step) - first + 1 },
    (_, at) => (first + at) * step,
  );
}

const upright = (x: number, top: number, bottom: number, kind: string) =>
  svg`<line class=${kind} x1="${x}%" x2="${x}%" y1=${top} y2=${bottom} />`;

const level = (from: number, to: number, y: number, kind: string) =>
  svg`<line class=${kind} x1="${from}%" x2="${to}%" y1=${y} y2=${y} />`;

const box = (from: number, to: number) =>
  svg`<rect class="pale" x="${Math.min(from, to)}%" width="${Math.abs(to - from)}%" y="-10" height="20" rx="3" />`;

const below = (x: number, y: number, label: string) =>
  svg`<text x="${x}%" y=${y + 18} text-anchor="middle">${label}</text>`;

/** `room` is for the labels on its left and right, which stand outside it. */
const chart = (label: string, height: number, room: string, shapes: unknown) =>
  html`<div class="chart" role="img" aria-label=${label} style="padding-inline: ${room}">
    <svg height=${height}>${shapes}</svg>
  </div>`;

const row = (at: number, shapes: SVGTemplateResult[]) => svg`
  <g class="strategy-${letterOf(at)}" transform="translate(0 ${ROW * (at + 0.5)})">
    <text class="letter" x="-24" y="5">${letterOf(at)}</text>${shapes}
  </g>`;

/** A bar from 0 for each strategy, with a whisker for its interval. The scale takes in `reach`. */
export function barChart(bars: Bar[], format: typeof result, reach = 0) {
  const values = [0, reach, ...bars.flatMap(({ value, interval }) => [value, ...(interval ?? [])])];
  const xOf = scale(Math.min(...values), Math.max(...values));
  const room = 16 + 10 * Math.max(...bars.map(({ value }) => format(value).length));
  const rows = bars.map(({ value, interval }, at) => {
    const ends = interval?.map(xOf) ?? [];
    return row(at, [
      box(xOf(0), xOf(value)),
      ...(interval ? [level(xOf(interval[0]), xOf(interval[1]), 0, 'ink')] : []),
      ...ends.map((x) => upright(x, -5, 5, 'ink')),
      svg`<text class="value" x="100%" dx=${room} y="5" text-anchor="end">${format(value)}</text>`,
    ]);
  });
  const label = bars.map(({ name, value }) => `${name}: ${format(value)}`).join('. ');
  const height = ROW * bars.length;
  return chart(label, height, `24px ${room}px`, [upright(xOf(0), 0, height, 'axis'), rows]);
}

/** A line from 5% to 95% of each strategy's results, a box for the middle half, and the median. */
export function spreadChart(scores: Score[]) {
  const ends = [0, ...scores.flatMap(({ spread }) => [spread.p5, spread.p95])];
  const [least, most] = [Math.min(...ends), Math.max(...ends)];
  const xOf = scale(least, most);
  const height = ROW * scores.length;
  const grid = ticks(least, most, 5).map((value) => [
    upright(xOf(value), 0, height, value === 0 ? 'axis' : 'rule'),
    below(xOf(value), height, shortResult(value)),
  ]);
  const rows = scores.map(({ spread: { p5, p25, p50, p75, p95 } }, at) =>
    row(at, [
      level(xOf(p5), xOf(p95), 0, 'range'),
      box(xOf(p25), xOf(p75)),
      upright(xOf(p50), -10, 10, 'ink'),
    ]),
  );
  const label = scores.map(
    ({ name, spread }) => `${name}: 9 in 10 end from ${result(spread.p5)} to ${result(spread.p95)}`,
  );
  return chart(label.join('. '), height + 22, '24px 16px', [grid, rows]);
}

/** Each bin's share of the sessions. The tail beyond the bins is a paler bar. */
export function histogram({ name, spread, bins: { start, width, counts, beyond } }: Score) {
  const total = counts.reduce((sum, count) => sum + count, beyond);
  // Every histogram leaves room for a tail, so that their axes line up.
  const percents = [...counts, 0, beyond].map((count) => (100 * count) / total);
  const step = roundStep(Math.max(...percents) / 5);
  const top = step * Math.ceil(Math.max(...percents) / step);
  const yOf = (percent: number) => PLOT * (1 - percent / top);
  const slot = 100 / percents.length;
  const grid = ticks(0, top, 5, step).map((percent) => [
    level(0, 100, yOf(percent), percent === 0 ? 'axis' : 'rule'),
    svg`<text x="-6" y=${yOf(percent) + 4} text-anchor="end">${Number(percent.toFixed(1))}%</text>`,
  ]);
  const bars = percents.map((percent, at) => {
    // A rare result is still worth a line.
    const height = percent && Math.max(PLOT - yOf(percent), 1.5);
    const kind = at < counts.length ? 'bar' : 'pale';
    return svg`<rect class=${kind} x="${slot * (at + 0.06)}%" width="${slot * 0.88}%" y=${PLOT - height} height=${height} />`;
  });
  const end = start + width * percents.length;
  const xOf = scale(start, end);
  const axis = ticks(start, end, 6, width)
    .filter((value) => xOf(value) < (beyond > 0 ? 80 : 98))
    .map((value) => [
      upright(xOf(value), PLOT, PLOT + 4, 'axis'),
      below(xOf(value), PLOT, shortResult(value)),
    ]);
  const tail = beyond > 0 ? below(100 - slot / 2, PLOT, 'more') : '';
  const label = `How the sessions of ${name} ended: from ${result(spread.min)} to ${result(spread.max)}`;
  return chart(label, PLOT + 22, '40px 12px', [grid, bars, axis, tail]);
}
