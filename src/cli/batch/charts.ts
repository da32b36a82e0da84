import { barChart } from '../../charts/bars.js';
import { figureChart } from '../../charts/figure.js';
import { histogramChart } from '../../charts/histogram.js';
import { drawSheet, type Panel } from '../../charts/sheet.js';
import { toBins } from '../../stats/bins.js';
import { formatChance } from '../../text/figures.js';
import { describeStops, endingsOf } from '../session-words.js';
import { headline, quantities, type Report } from './report.js';

const MOST_BARS = 60;
const LONGEST_CAPTION = 80;

/** The charts of a batch with at least one session, as an SVG file. */
export function reportCharts(report: Report): string {
  return drawSheet({
    title: headline(report),
    subtitle: `The pass line, played ${describeStops(report.config)}. Seed: ${report.seed}`,
    panels: [endingsPanel(report), ...quantityPanels(report)],
  });
}

function inEvery({ summary }: Report): string {
  return summary.sessions === 1 ? 'in the one session' : 'in every session';
}

function endingsPanel(report: Report): Panel {
  const { config, summary, exact } = report;
  const title = 'How a session ends';
  const bars = endingsOf(config).map(({ reason, label }) => ({
    label,
    ...summary.chances[reason],
    exact: exact?.chances[reason],
  }));
  const [only, second] = bars;
  if (only && !second) {
    const caption = 'With no target and no limit on games, this is certain';
    return { title, caption, chart: figureChart(only.label, inEvery(report)) };
  }
  const caption = `Share of sessions, with its 95% interval${exact ? '; ▼ is the exact chance' : ''}`;
  return { title, caption, chart: barChart(bars, formatChance) };
}

function quantityPanels(report: Report): Panel[] {
  return quantities(report).map(({ name, label, format, formatMean, exact }) => {
    const { mean, min, max, quantiles } = report.summary[name];
    if (min === max) {
      const caption =
        exact === undefined ? 'The starting balance counts' : `Exact mean ${formatMean(exact)}`;
      return { title: label, caption, chart: figureChart(format(min), inEvery(report)) };
    }
    const known = exact === undefined ? '' : ` (exact ${formatMean(exact)})`;
    const middle = `Median ${format(quantiles.p50)}, mean ${formatMean(mean.value)}${known}`;
    const whole = `${middle}, most ${format(max)}`;
    return {
      title: label,
      caption: whole.length <= LONGEST_CAPTION ? whole : middle,
      chart: histogramChart(toBins(report.summary.histograms[name], MOST_BARS, 98), format),
    };
  });
}
