// How to see a session of a comparison roll by roll.
import type { Command } from 'commander';
import type { StrategyScore } from '../../strategy/compare/scorecard.js';
import { formatResult } from '../../text/figures.js';
import { shellQuote } from '../shell-quote.js';
import type { Report } from './report.js';
import { TERM_OPTIONS } from './terms.js';

/** A list that fills, as the command line is parsed, with its terms and house rules as typed. */
export function recordTerms(command: Command): readonly string[] {
  const words: string[] = [];
  for (const option of TERM_OPTIONS) {
    (command as Command & NodeJS.EventEmitter).on(`option:${option.name()}`, (value?: string) => {
      words.push(`--${option.name()}`, ...(option.required ? [String(value)] : []));
    });
  }
  return words;
}

/** The commands for the worst and the best session of all, ready to paste. */
export function watchLines(report: Report, terms: readonly string[]): string[] {
  const { strategies: scores, seed, rollFile, sessions, played } = report;
  const parts = sessions > 1 ? ['--sessions', String(sessions)] : [];
  const dice = seed === null ? ['--rolls', rollFile ?? '', ...parts] : ['--seed', seed];
  const trace = ({ name, sessions: notable }: StrategyScore, which: 'worst' | 'best') => {
    const session = seed === null && sessions === 1 ? [] : ['--session', String(notable[which])];
    const words = [name.replace(/^-/, './-'), ...dice, ...session, ...terms];
    return `  simcraps trace ${words.map(shellQuote).join(' ')}`;
  };
  if (played === 1) return ['Watch it roll by roll:', ...scores.map((each) => trace(each, 'best'))];
  const worst = scores.reduce((a, b) => (b.result.min < a.result.min ? b : a));
  const best = scores.reduce((a, b) => (b.result.max > a.result.max ? b : a));
  return [
    `Watch the worst session (${formatResult(worst.result.min)}) or the best (${formatResult(best.result.max)}) roll by roll:`,
    trace(worst, 'worst'),
    trace(best, 'best'),
  ];
}
