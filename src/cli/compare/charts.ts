import { basename } from 'node:path';
import { barChart } from '../../charts/bars.js';
import { drawSheet, type Chart, type Panel } from '../../charts/sheet.js';
import { spreadChart } from '../../charts/spreads.js';
import type { Estimate } from '../../stats/estimate.js';
import type { StrategyScore } from '../../strategy/compare/scorecard.js';
import { formatChance, formatEdge, formatMeanResult, formatResult } from '../../text/figures.js';
import { dollars, formatNumber } from '../../text/numbers.js';
import { describeRules } from '../rule-words.js';
import { headline, type Report } from './report.js';
import { describeStops } from './terms.js';

/** With more strategies than this, two panels take the full height of the sheet. */
const MOST_IN_FOUR_PANELS = 7;

const CAPTIONS = {
  Result: 'Won or lost',
  Wagered: 'The stakes of all bets that were decided',
  Rolls: 'Until the session ended',
  'Realised edge': 'Lost, as a share of all that was wagered',
  'Mean result': 'Won or lost in a session, with its 95% interval',
  'Spread of the results': 'The median, the middle half of the sessions, and 90% of them',
  'Chance to be ahead': 'Share of sessions that end with more than they began with',
  'Chance of ruin': 'Share of sessions that end with too little to bet',
};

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
  const rows = <Row>(of: (score: StrategyScore) => Row) =>
    scores.map((score) => ({ label: labelOf(score, scores), ...of(score) }));
  const results = rows(({ result }) => result.mean);
  const edges = rows(({ edge }) => edge ?? exactly(0));
  const edge = panel('Realised edge', barChart(edges, formatEdge));
  if (played === 1) {
    const wagered = rows(({ meanWagered }) => exactly(meanWagered));
    const rolls = rows(({ meanRolls }) => exactly(meanRolls));
    return [
      panel('Result', barChart(results, formatResult)),
      panel('Wagered', barChart(wagered, dollars)),
      edge,
      panel('Rolls', barChart(rolls, formatNumber)),
    ];
  }
  const spreads = rows(({ result }) => result.quantiles);
  const ahead = rows((score) => score.ahead);
  const ruin = rows((score) => score.ruin);
  const hasRuin = ruin.some(({ value }) => value > 0);
  return [
    panel('Mean result', barChart(results, formatMeanResult)),
    panel('Spread of the results', spreadChart(spreads, formatResult)),
    panel('Chance to be ahead', barChart(ahead, formatChance)),
    hasRuin ? panel('Chance of ruin', barChart(ruin, formatChance)) : edge,
  ];
}

function panel(title: keyof typeof CAPTIONS, chart: Chart): Panel {
  return { title, caption: CAPTIONS[title], chart };
}

const exactly = (value: number): Estimate => ({ value, interval: null });

/** A module goes by its file's name where that is enough, and a star points to the footnote. */
function labelOf({ name, rejected }: StrategyScore, all: readonly StrategyScore[]): string {
  const isShared = all.some(
    (other) => other.name !== name && basename(other.name) === basename(name),
  );
  return (isShared ? name : basename(name)) + (rejected > 0 ? ' *' : '');
}
