import { barChart } from '../../../../src/charts/bars.ts';
import { histogramChart } from '../../../../src/charts/histogram.ts';
import { spreadChart } from '../../../../src/charts/spreads.ts';
import { COLOURS, element } from '../../../../src/charts/svg.ts';
import { formatChance, formatMeanResult, formatResult } from '../../../../src/text/figures.ts';
import { html } from '../../shared/dom.js';

const ROW = 44;
/** Charts are drawn for a slide. A page wants their type smaller. */
const SCALE = 0.85;

const SHORT = { notation: 'compact', maximumSignificantDigits: 4, signDisplay: 'exceptZero' };
/** "+$1.5K": short labels leave a phone's axis room for several. */
const onAxis = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD', ...SHORT })
  .format;

/** A chart that is drawn again to fit each width, in the colours of the page's theme. */
function picture(label, height, chart) {
  const frame = html('div', { class: 'chart', role: 'img', 'aria-label': label });
  frame.style.height = `${height * SCALE}px`;
  const observer = new ResizeObserver(([{ contentRect }]) => {
    if (!frame.isConnected) observer.disconnect();
    if (contentRect.width === 0) return;
    const width = contentRect.width / SCALE;
    const shapes = chart({ x: 0, y: 0, width, height });
    // `element` has escaped every text.
    frame.innerHTML = element('svg', { viewBox: `0 0 ${width} ${height}` }, ...shapes).markup;
    for (const [name, colour] of Object.entries(COLOURS)) {
      for (const paint of ['fill', 'stroke']) {
        for (const shape of frame.querySelectorAll(`[${paint}="${colour}"]`)) {
          shape.classList.add(`${paint}-${name}`);
        }
      }
    }
  });
  observer.observe(frame);
  return frame;
}

/** A row for each strategy. `rowOf` gives its figures, and `words` says them. */
function rows(title, caption, scores, { draw, rowOf, format, words }) {
  const label = scores.map((score) => `${score.name}: ${words(rowOf(score))}`).join('. ');
  const data = scores.map((score) => ({ ...rowOf(score), label: score.letter }));
  return html(
    'figure',
    { class: 'card rows' },
    html('figcaption', {}, html('h3', {}, title), html('p', { class: 'note' }, caption)),
    picture(label, ROW * scores.length + 24, draw(data, format)),
  );
}

const bars = (rowOf, format) => ({
  draw: barChart,
  rowOf,
  // The space keeps a figure clear of the longest bar.
  format: (value) => `\u2002${format(value)}`,
  words: ({ value }) => format(value),
});

const MEAN = bars(({ result }) => result.mean, formatMeanResult);
const AHEAD = bars(({ ahead }) => ahead, formatChance);
const RUIN = bars(({ ruin }) => ruin, formatChance);
const SPREAD = {
  draw: spreadChart,
  rowOf: ({ result }) => result.quantiles,
  format: onAxis,
  words: ({ p5, p95 }) => `9 in 10 end from ${formatResult(p5)} to ${formatResult(p95)}`,
};

export const comparisonCharts = (scores) => [
  rows(
    'Average result',
    'Of a session. The thin line shows how far luck may have moved it.',
    scores,
    MEAN,
  ),
  rows(
    'Range of results',
    'Half of the sessions end in the box, and 9 in 10 on the line.',
    scores,
    SPREAD,
  ),
  rows('Went home ahead', 'Sessions that ended with more than they began with.', scores, AHEAD),
  rows('Went broke', 'Sessions that ended below the table minimum.', scores, RUIN),
];

export function resultsHistogram({ name, histogram, result }) {
  const range = `from ${formatResult(result.min)} to ${formatResult(result.max)}`;
  return picture(
    `How the sessions of ${name} ended: ${range}`,
    170,
    histogramChart(histogram, onAxis),
  );
}
