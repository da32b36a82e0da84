// The sums that are done in a worker. Each job tells its answer, or its answers so far.
import { seededDice } from 'simcraps';
import {
  compareStrategies,
  playStrategy,
  strategyChances,
  strategyOutlook,
  type StrategyChances,
  type StrategyScore,
} from 'simcraps/strategy';
import { dollars, whole } from '../../shared/numbers.ts';
import { readEntry, strategyOf, type Entry } from './entry.ts';
import type { Options } from './fields.ts';
import { counted, money, roundStep } from './figures.ts';
import type { Comparison, Outlook, Score } from './report.ts';
import { letterOf } from './setup.ts';
import { verdictOn } from './verdict.ts';

export interface Questions {
  worth: { entry: Entry } & Pick<Options, 'unit' | 'rules'>;
  outlook: { entry: Entry; options: Options };
  compare: { entries: Entry[]; options: Options };
}

export interface Answers {
  worth: StrategyChances;
  outlook: Outlook;
  compare: Comparison;
}

export type JobName = keyof Questions;
type Job<Name extends JobName> = (ask: Questions[Name], tell: (_: Answers[Name]) => void) => void;

const MOST_BINS = 36;

export const JOBS: { [Name in JobName]: Job<Name> } = {
  worth({ entry, unit, rules }, tell) {
    tell(strategyChances(strategyOf(entry, unit), { rules }));
  },

  outlook({ entry, options }, tell) {
    strategyOutlook(strategyOf(entry, options.unit), {
      ...options,
      onProgress({ played, result, chances, reasons, ...answers }) {
        const bankroll = ([50, 90, 95, 99] as const).map((timesIn100) => ({
          timesIn100,
          // Only a user's own function can lack one, and the lab runs none.
          value: answers.bankroll[`p${timesIn100}`] as number,
          interval: answers.bankrollIntervals[`p${timesIn100}`],
        }));
        tell({ played, mean: result.mean, chances, lasted: reasons.maxRolls, bankroll });
      },
    });
  },

  compare({ entries, options }, tell) {
    const entrants = entries.map((entry) => ({
      name: readEntry(entry).name,
      strategy: strategyOf(entry, options.unit),
    }));
    const named = entrants.map(
      ({ name, strategy }, at) => [`${name} (${letterOf(at)})`, strategy] as const,
    );
    compareStrategies(new Map(named), {
      ...options,
      onProgress(soFar) {
        const scores = entrants.map(({ name, strategy }, at): Score => {
          const score = soFar.strategies[at] as StrategyScore;
          const { mean, min, max, quantiles } = score.result;
          const { p5, p25, p50, p75, p95 } = quantiles;
          // Among very many results the median session is only close to the median, so ask it.
          const session = (which: keyof Score['sessions']) => {
            const number = score.sessions[which];
            const dice = seededDice(options.seed, number);
            return { number, net: playStrategy(strategy, { ...soFar.terms, dice }).net };
          };
          return {
            name,
            mean,
            spread: { min, p5, p25, p50, p75, p95, max },
            bins: binsOf(score, soFar.strategies, options),
            sessions: { worst: session('worst'), median: session('median'), best: session('best') },
            ...wordsOn(score),
          };
        });
        tell({ played: soFar.played, verdict: verdictOn(soFar), scores });
      },
    });
  },
};

/** A score's results in bins that suit `all`, so that their histograms share an axis. */
function binsOf(score: StrategyScore, all: readonly StrategyScore[], { rail, unit }: Options) {
  const lowest = Math.min(...all.map(({ result }) => result.min));
  const highest = Math.max(...all.map(({ result }) => result.quantiles.p99));
  // Results move by whole units. Any other width would catch more in some bins than in others.
  const width = unit * roundStep(Math.max(1, (highest - lowest) / MOST_BINS / unit));
  const start = width * Math.floor(lowest / width);
  const binOf = (net: number) => Math.max(0, Math.floor((net - start) / width));
  const counts = new Array<number>(binOf(highest) + 1).fill(0);
  let beyond = 0;
  for (const { from, count } of score.histogram.buckets) {
    const bin = binOf(from - rail);
    if (bin < counts.length) counts[bin] = (counts[bin] ?? 0) + count;
    else beyond += count;
  }
  return { start, width, counts, beyond };
}

function wordsOn(score: StrategyScore) {
  const { meanWagered, meanRolls, rejected, rejections, adjustments, overshoot } = score;
  const remarks = [
    `It bet ${dollars(Math.round(meanWagered))} in ${counted(Math.round(meanRolls), 'roll')}, on average.`,
    ...adjustments.map(
      (each) => `${counted(each.count, 'bet')} had to be changed. ${each.message}`,
    ),
  ];
  if (overshoot) {
    const by = `by ${money(overshoot.mean)} on average and ${dollars(overshoot.max)} at most`;
    remarks.push(`${counted(overshoot.sessions, 'session')} overshot the loss limit, ${by}.`);
  }
  const [first] = rejections;
  const refusal = first && `The table refused ${whole(rejected)} of its moves. ${first.message}`;
  return { remarks, refusal: refusal ?? '' };
}
