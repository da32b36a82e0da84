import type { Estimate } from '../../stats/estimate.js';
import type { ShooterChances } from '../../strategy/chances.js';
import { firstShooterWorth } from '../../strategy/compare/exact-worth.js';
import type { StrategyStopReason } from '../../strategy/session-types.js';
import { dollars, formatCount, formatNumber } from '../../text/numbers.js';
import { printable } from '../../text/printable.js';
import { alignColumns } from '../columns.js';
import { formatChance, formatMean, formatMoney } from '../../text/figures.js';
import { formatMeanResult, formatResult } from '../../text/figures.js';
import { paint, paragraphs } from '../terminal.js';
import { formatEdge, headline, termLines, type Report } from './report.js';
import { watchLines } from './watch.js';
import type { StrategyScore } from '../../strategy/compare/scorecard.js';

type Scores = readonly StrategyScore[];
type Column = readonly [heading: string, cell: (score: StrategyScore) => string];

const ENDINGS: Record<StrategyStopReason, string> = {
  broke: 'broke',
  winGoal: 'win goal',
  lossLimit: 'loss limit',
  maxShooters: 'last shooter',
  maxRolls: 'last roll',
  noDice: 'no dice',
  outOfDice: 'out of rolls',
  facesNeeded: 'faces needed',
};
const REASONS = Object.keys(ENDINGS) as StrategyStopReason[];
const NOTABLE = ['worst', 'median', 'best'] as const;

/** `typedTerms` are the flags that `simcraps trace` needs to play a session again. */
export function reportLines(report: Report, typedTerms: readonly string[]): string[] {
  const { played, strategies } = report;
  const title = paint('bold', headline(report));
  if (played === 0) return [title, 'No session had ended yet.'];
  const tables =
    played === 1 ? [oneSession(strategies), perShooter(strategies, [])] : manySessions(report);
  return [
    title,
    ...termLines(report),
    ...paragraphs(
      ...tables,
      openBets(report),
      strategies.flatMap(warnings),
      watchLines(report, typedTerms),
    ),
  ];
}

function table(title: string, scores: Scores, columns: readonly Column[]): string[] {
  const [headings = '', ...rows] = alignColumns([
    [title, ...columns.map(([heading]) => heading)],
    ...scores.map((score) => [printable(score.name), ...columns.map(([, cell]) => cell(score))]),
  ]);
  return [paint('bold', headings), ...rows];
}

function withInterval(
  heading: string,
  estimate: (score: StrategyScore) => Estimate | null,
  format: (value: number) => string,
): [Column, Column] {
  const shown = (known: Estimate | null) => (known ? format(known.value) : 'none');
  return [
    [heading, (score) => shown(estimate(score))],
    ['95% interval', (score) => estimate(score)?.interval?.map(format).join(' to ') ?? ''],
  ];
}

const EDGE = withInterval('realised edge', ({ edge }) => edge, formatEdge);

function oneSession(scores: Scores): string[] {
  return table('Strategy', scores, [
    ['result', ({ result }) => formatResult(result.max)],
    ['rolls', ({ meanRolls }) => formatNumber(meanRolls)],
    ['wagered', ({ meanWagered }) => dollars(meanWagered)],
    EDGE[0],
    ['ending', ({ reasons }) => ENDINGS[REASONS.find((reason) => reasons[reason]) ?? 'noDice']],
  ]);
}

function manySessions({ strategies: scores, played }: Report): string[][] {
  const [first, ...others] = scores as [StrategyScore, ...StrategyScore[]];
  const seen = REASONS.filter((reason) => scores.some(({ reasons }) => reasons[reason] > 0));
  const quantile = (heading: string, key: keyof StrategyScore['result']['quantiles']): Column => [
    heading,
    ({ result }) => formatResult(result.quantiles[key]),
  ];
  const share = (reason: StrategyStopReason): Column => [
    ENDINGS[reason],
    ({ reasons }) => formatChance(reasons[reason] / played),
  ];
  const lead = withInterval('mean', ({ againstFirst }) => againstFirst, formatMeanResult);
  return [
    table('Result', scores, [
      ...withInterval('mean', ({ result }) => result.mean, formatMeanResult),
      ['ahead', ({ ahead }) => formatChance(ahead.value)],
      ['ruin', ({ ruin }) => formatChance(ruin.value)],
    ]),
    others.length > 0 ? table(`Against ${printable(first.name)}`, others, lead) : [],
    perShooter(
      scores,
      withInterval('sampled', (score) => score.perShooter, formatMeanResult),
    ),
    table('Spread', scores, [
      ['worst', ({ result }) => formatResult(result.min)],
      quantile('5%', 'p5'),
      quantile('25%', 'p25'),
      quantile('median', 'p50'),
      quantile('75%', 'p75'),
      quantile('95%', 'p95'),
      ['best', ({ result }) => formatResult(result.max)],
    ]),
    table('Action', scores, [
      ['mean rolls', ({ meanRolls }) => formatMean(meanRolls)],
      ['mean wagered', ({ meanWagered }) => formatMoney(meanWagered)],
      ...EDGE,
    ]),
    seen.length > 1 ? table('Ending', scores, seen.map(share)) : [],
    table(
      'Session numbers',
      scores,
      NOTABLE.map((which) => [which, ({ sessions }) => String(sessions[which])]),
    ),
  ];
}

/** The exact worth beside the `sampled` columns, and under it the reasons where there is none. */
function perShooter(scores: Scores, sampled: readonly Column[]): string[] {
  const column = (
    heading: string,
    key: keyof ShooterChances,
    format: typeof formatEdge,
  ): Column => [heading, ({ exact }) => (exact ? format(exact[key]) : 'none')];
  return [
    ...table('A shooter', scores, [
      column('exact', 'netPerShooter', formatMeanResult),
      ...sampled,
      column('exact sd', 'sdPerShooter', formatMoney),
      column('exact edge', 'edge', formatEdge),
    ]),
    ...scores.flatMap(({ name, exact, whyNotExact }) => {
      const first = exact && firstShooterWorth(exact);
      const note = whyNotExact
        ? `${name} has no exact worth: ${whyNotExact}`
        : first && `${name}: exact is the long run, and its first shooter is worth ${first}`;
      return note ? paint('dim', printable(note)) : [];
    }),
  ];
}

function openBets({ strategies: scores, played }: Report): string[] {
  if (scores.every((score) => score.openBets.meanAmount === 0)) {
    return ['No bet was left on the layout.'];
  }
  const [heading, format] = played === 1 ? ['stakes', dollars] : ['mean stakes', formatMoney];
  return table('Bets left at the end', scores, [
    [heading, (score) => format(score.openBets.meanAmount)],
    ['taken down', (score) => formatNumber(score.openBets.takenDown)],
    ['won', (score) => formatNumber(score.openBets.won)],
    ['lost', (score) => formatNumber(score.openBets.lost)],
    ['refunded', (score) => formatNumber(score.openBets.refunded)],
  ]);
}

/** What would otherwise pass for a result of the strategy as it was meant. */
function warnings({ name, rejected, rejections, edge, reasons }: StrategyScore): string[] {
  const cutShort = formatCount(reasons.facesNeeded, 'session');
  return [
    rejected > 0 && `${name}: the table rejected ${formatCount(rejected, 'action')}.`,
    ...rejections.map(
      ({ code, count, message, firstSession, firstRoll }) =>
        `  ${formatNumber(count)} × ${code}, first before roll ${firstRoll} of session ${firstSession}: ${message}`,
    ),
    reasons.facesNeeded > 0 &&
      `${name}: ${cutShort} ended early, at a bare total where a bet needed the faces.`,
    edge === null && `${name}: no bet was decided.`,
  ].flatMap((line) => (line ? paint('yellow', printable(line)) : []));
}
