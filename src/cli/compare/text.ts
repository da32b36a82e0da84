import { listOf } from '../../core/schema.js';
import type { Estimate } from '../../stats/estimate.js';
import type { ShooterChances } from '../../strategy/chances.js';
import { firstShooterWorth } from '../../strategy/compare/exact-worth.js';
import type { StrategyScore } from '../../strategy/compare/scorecard.js';
import type { StrategyStopReason } from '../../strategy/session-types.js';
import {
  formatChance,
  formatEdge,
  formatMean,
  formatMeanResult,
  formatMoney,
  formatResult,
} from '../../text/figures.js';
import { dollars, formatNumber } from '../../text/numbers.js';
import { printable } from '../../text/printable.js';
import { alignColumns, paint, paragraphs } from '../terminal.js';
import { headline, type Report } from './report.js';
import { termLines } from './terms.js';
import { overshootLines, warnings } from './warnings.js';
import { watchLines } from './watch.js';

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
export function reportLines(
  report: Report,
  typedTerms: readonly string[],
  details = false,
): string[] {
  const { played, strategies } = report;
  const title = paint('bold', headline(report));
  if (played === 0) return [title, 'No session had ended yet.'];
  const tables = played === 1 ? [perShooter(strategies, [])] : manySessions(report);
  return [
    title,
    ...termLines(report),
    ...paragraphs(
      rankingTable(report),
      played === 1 ? [] : closeCalls(report),
      ...(details ? [...tables, openBets(report)] : []),
      strategies.flatMap(overshootLines),
      strategies.flatMap(warnings),
      watchLines(report, typedTerms),
      details ? [] : [paint('dim', 'Add --details for the exact worth and the other tables.')],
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

const ONE_SESSION: readonly Column[] = [
  ['result', ({ result }) => formatResult(result.max)],
  ['rolls', ({ meanRolls }) => formatNumber(meanRolls)],
  ['wagered', ({ meanWagered }) => dollars(meanWagered)],
  EDGE[0],
  ['ending', ({ reasons }) => ENDINGS[REASONS.find((reason) => reasons[reason]) ?? 'noDice']],
];

const MANY_SESSIONS: readonly Column[] = [
  ...withInterval('mean result', ({ result }) => result.mean, formatMeanResult),
  ['ahead', ({ ahead }) => formatChance(ahead.value)],
  ['ruin', ({ ruin }) => formatChance(ruin.value)],
];

function rankingTable({ ranking, strategies, played, stop }: Report): string[] {
  const width = String(ranking.length).length;
  const scores = ranking.map(({ name, index, rank }) => ({
    ...(strategies[index] as StrategyScore),
    name: `${String(rank ?? '-').padStart(width)}  ${name}`,
  }));
  if (played === 1) return table('Ranking', scores, ONE_SESSION);
  const goal: Column = ['win goal', ({ reasons }) => formatChance(reasons.winGoal / played)];
  return table('Ranking', scores, [...MANY_SESSIONS, ...(stop.winGoal ? [goal] : [])]);
}

/** Each pair that is too close to call is named once, under the better of the two. */
function closeCalls({ ranking }: Report): string[] {
  const ranked = ranking.filter(({ rank }) => rank !== null);
  const lines = ranked.flatMap(({ name, tooCloseTo }, place) => {
    const below = ranked.slice(place + 1).map((rival) => rival.name);
    const close = below.filter((rival) => tooCloseTo.includes(rival));
    return close.length > 0
      ? printable(`These sessions cannot tell ${name} from ${listOf(close)}.`)
      : [];
  });
  return lines.length > 0 || ranked.length < 2
    ? lines
    : ['Every gap in the ranking is too wide to be luck, at 95% confidence.'];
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
