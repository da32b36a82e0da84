import { basename } from 'node:path';
import { barChart } from '../../charts/bars.js';
import { drawSheet, type Chart, type Panel } from '../../charts/sheet.js';
import { spreadChart } from '../../charts/spreads.js';
import type { Estimate } from '../../stats/estimate.js';
import { dollars, formatNumber } from '../../text/numbers.js';
import { formatChance, formatMeanResult, formatResult } from '../numbers.js';
import { describeStops, formatEdge, headline, type Report } from './report.js';
import { describeRules } from './rule-words.js';
import type { StrategyScore } from '../../strategy/compare/scorecard.js';

/** With more strategies than this, two panels take the full height of the sheet. */
const MOST_IN_FOUR_PANELS = 7;

/** The charts of a comparison with at least one session, as an SVG file. */
export function reportCharts(report: Report): string {
  const { seed, rollFile, rules } = report;
  const dice = seed === null ? `Rolls: ${basename(rollFile ?? '')}` : `Seed: ${seed}`;
  const isFlawed = report.strategies.some(({ rejected }) => rejected > 0);
  return drawSheet({
    title: headline(report),
    subtitle: `A session ends ${describeStops(report)}. Rules: ${describeRules(rules)}. ${dice}`,
    footnote: isFlawed ? '* The table rejected some of its actions.' : undefined,
    panels: panelsOf(report).slice(0, report.strategies.length > MOST_IN_FOUR_PANELS ? 2 : 4),
  });
}

function panelsOf({ strategies: scores, played }: Report): Panel[] {
  const bars = (
    estimate: (score: StrategyScore) => Estimate | null,
    format: (value: number) => string,
  ) =>
    barChart(
      scores.map((score) => ({
        label: labelOf(score, scores),
        ...(estimate(score) ?? exactly(0)),
      })),
      format,
    );
  const edge = panel(
    'Realised edge',
    'Lost, as a share of all that was wagered',
    bars((score) => score.edge, formatEdge),
  );
  if (played === 1) {
    return [
      panel(
        'Result',
        'Won or lost',
        bars(({ result }) => result.mean, formatResult),
      ),
      panel(
        'Wagered',
        'The stakes of all bets that were decided',
        bars(({ meanWagered }) => exactly(meanWagered), dollars),
      ),
      edge,
      panel(
        'Rolls',
        'Until the session ended',
        bars(({ meanRolls }) => exactly(meanRolls), formatNumber),
      ),
    ];
  }
  const spreads = scores.map((score) => ({
    label: labelOf(score, scores),
    ...score.result.quantiles,
  }));
  const ruin = panel(
    'Chance of ruin',
    'Share of sessions that end with too little to bet',
    bars((score) => score.ruin, formatChance),
  );
  return [
    panel(
      'Mean result',
      'Won or lost in a session, with its 95% interval',
      bars(({ result }) => result.mean, formatMeanResult),
    ),
    panel(
      'Spread of the results',
      'The median, the middle half of the sessions, and 90% of them',
      spreadChart(spreads, formatResult),
    ),
    panel(
      'Chance to be ahead',
      'Share of sessions that end with more than they began with',
      bars(({ ahead }) => ahead, formatChance),
    ),
    scores.some((score) => score.ruin.value > 0) ? ruin : edge,
  ];
}

const panel = (title: string, caption: string, chart: Chart): Panel => ({ title, caption, chart });
const exactly = (value: number): Estimate => ({ value, interval: null });

/** A module goes by its file's name where that is enough, and a star points to the footnote. */
function labelOf({ name, rejected }: StrategyScore, all: readonly StrategyScore[]): string {
  const isShared = all.some(
    (other) => other.name !== name && basename(other.name) === basename(name),
  );
  return (isShared ? name : basename(name)) + (rejected > 0 ? ' *' : '');
}
