import { passLineChances } from '../../analysis/pass-line.js';
import { withoutBlanks } from '../../core/schema.js';
import { toBins } from '../../stats/bins.js';
import { estimateChance, type Estimate } from '../../stats/estimate.js';
import type { Histogram } from '../../stats/histogram.js';
import { formatChance } from '../../text/figures.js';
import { dollars, formatCount, formatNumber } from '../../text/numbers.js';
import { describeStops, endingsOf } from '../session-words.js';
import { shellQuote } from '../shell-quote.js';
import { alignColumns, paint, paragraphs } from '../terminal.js';
import { headline, quantities, type Report } from './report.js';

const HISTOGRAM = { rows: 12, width: 36, percentShown: 95 };

export function reportLines(report: Report): string[] {
  const { config, seed, summary } = report;
  const title = paint('bold', headline(report));
  if (summary.sessions === 0) return [title, 'No session had ended yet.'];
  const lengths = histogramLines(summary.histograms.games);
  return [
    title,
    `Each is played ${describeStops(config)}.`,
    `Seed ${shellQuote(seed)}: ${formatCount(summary.totalGames, 'game')}, ${formatCount(summary.totalRolls, 'roll')}.`,
    ...paragraphs(estimateLines(report), quantileLines(report), lengths, replayLines(report)),
  ];
}

function estimateLines(report: Report): string[] {
  const { config, summary, exact } = report;
  const row = (
    label: string,
    { value, interval }: Estimate,
    format: (value: number) => string,
    known?: number,
  ) => [
    label,
    format(value),
    // No mean here can be negative, though the interval of a few sessions may reach below 0.
    interval?.map((end) => format(Math.max(end, 0))).join(' to ') ?? '',
    known === undefined ? '' : format(known),
  ];
  const wins = estimateChance(summary.totalWins, summary.totalGames);
  const table = alignColumns([
    ['', 'batch', '95% interval', 'exact'],
    ...endingsOf(config).map(({ reason, label }) =>
      row(label, summary.chances[reason], formatChance, exact?.chances[reason]),
    ),
    ...quantities(report).map(({ name, label, formatMean, exact: mean }) =>
      row(`Mean ${label.toLowerCase()}`, summary[name].mean, formatMean, mean),
    ),
    row('Games won', wins, formatChance, passLineChances().win.value),
  ]);
  return exact
    ? table
    : [...table, 'With this --max-games, the other exact values would take too long.'];
}

function quantileLines(report: Report): string[] {
  const rows = quantities(report).map(({ name, label, format }) => {
    const { min, max, quantiles } = report.summary[name];
    const { p5, p25, p50, p75, p95 } = quantiles;
    return [label, ...[min, p5, p25, p50, p75, p95, max].map(format)];
  });
  return alignColumns([['', 'least', '5%', '25%', 'median', '75%', '95%', 'most'], ...rows]);
}

function histogramLines(histogram: Histogram): string[] {
  if (histogram.buckets.length < 2) return [];
  const bins = toBins(histogram, HISTOGRAM.rows, HISTOGRAM.percentShown);
  const { start, width, step, counts, beyond } = bins;
  const all = beyond > 0 ? [...counts, beyond] : counts;
  const total = all.reduce((sum, count) => sum + count);
  const rows = all.map((count, bin) => {
    const from = start + bin * width;
    const upTo = width === step ? '' : ` to ${formatNumber(from + width - 1)}`;
    const range = formatNumber(from) + (bin < counts.length ? upTo : ' or more');
    return [range, formatChance(count / total)];
  });
  const bars = all.map((count) =>
    '█'.repeat(Math.round((HISTOGRAM.width * count) / Math.max(...all))),
  );
  return alignColumns([['Games played', 'sessions'], ...rows]).map((line, row) =>
    `${line}  ${bars[row - 1] ?? ''}`.trimEnd(),
  );
}

function replayLines({ config, seed, summary }: Report): string[] {
  const { target, floor, maxGames } = config.stop;
  const values = { balance: config.balance, bet: config.bet, target, floor, 'max-games': maxGames };
  const flags = Object.entries(withoutBlanks(values)).map(([flag, n]) => `--${flag} ${String(n)}`);
  const replay = (session: number | null) =>
    `  simcraps ${flags.join(' ')} --seed ${shellQuote(seed)} --session ${String(session)}`;
  return [
    `The longest session lasted ${formatCount(summary.games.max, 'game')}. To replay it:`,
    replay(summary.longestSession),
    `The richest peaked at ${dollars(summary.peak.max)}:`,
    replay(summary.richestSession),
  ];
}
