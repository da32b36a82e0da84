import { expect, test } from 'vitest';
import { barChart } from '../../src/charts/bars.js';
import { figureChart } from '../../src/charts/figure.js';
import { histogramChart } from '../../src/charts/histogram.js';
import { drawSheet } from '../../src/charts/sheet.js';
import { spreadChart } from '../../src/charts/spreads.js';

const BOX = { x: 0, y: 0, width: 500, height: 200 };

function rectangles(chart) {
  return chart(BOX)
    .filter(({ markup }) => markup.startsWith('<rect'))
    .map(({ markup }) => [...markup.matchAll(/(\w+)="([-\d.]+)"/g)])
    .map((pairs) => Object.fromEntries(pairs.map(([, name, value]) => [name, Number(value)])));
}

test('text stays text, and holds nothing that XML forbids', () => {
  const typed = '<b a="1">&\u0000\ud800\uffff';
  const panel = { title: typed, caption: typed, chart: figureChart(typed, typed) };
  const svg = drawSheet({ title: typed, subtitle: typed, panels: [panel] });
  expect(svg).toContain('>&#60;b a=&#34;1&#34;&#62;&#38;\ufffd\ufffd\ufffd</text>');
  expect(svg).not.toMatch(/<b|&(?!#)/);
});

test('text too long for its place is cut short', () => {
  const svg = drawSheet({ title: 'x'.repeat(500), subtitle: '', panels: [] });
  expect(svg).toMatch(/>x{50,100}…<\/text>/);
});

test('the bars of a histogram are as high as their counts, the tail too', () => {
  const bins = { start: 0, width: 10, step: 1, counts: [40, 0, 20], beyond: 10 };
  const heights = rectangles(histogramChart(bins, String)).map(({ height }) => height);
  expect(heights.map((height) => Math.round((40 * height) / heights[0]))).toEqual([40, 20, 10]);
});

test('level bars go both ways from one zero', () => {
  const bars = [-10, 30].map((value) => ({ label: 'a', value, interval: null }));
  const [loss, gain] = rectangles(barChart(bars, String));
  expect(loss.x + loss.width).toBeCloseTo(gain.x, 1);
  expect(gain.width / loss.width).toBeCloseTo(3, 2);
});

test('level bars that are all zero have no length', () => {
  const chart = barChart([{ label: 'a', value: 0, interval: [0, 0] }], String);
  expect(rectangles(chart)).toMatchObject([{ width: 0 }]);
});

test('boxes share one scale, whose labels are round and take in 0', () => {
  const chart = spreadChart(
    [
      { label: 'a', p5: -900, p25: -600, p50: -500, p75: -400, p95: -100 },
      { label: 'b', p5: -500, p25: -400, p50: -350, p75: -300, p95: -200 },
    ],
    (value) => `(${value})`,
  );
  const [wide, narrow] = rectangles(chart);
  expect(wide.x + wide.width).toBeCloseTo(narrow.x, 1);
  expect(wide.width / narrow.width).toBeCloseTo(2, 2);
  const labels = chart(BOX).flatMap(({ markup }) => /\((.+)\)/.exec(markup)?.[1] ?? []);
  expect(labels).toEqual(['-800', '-600', '-400', '-200', '0']);
});
