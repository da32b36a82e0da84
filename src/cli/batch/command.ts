import type { Command } from 'commander';
import { sessionChances, type SessionChances } from '../../analysis/session-chances.js';
import { summarize } from '../../analysis/summary.js';
import type { Config } from '../../core/config.js';
import { CrapsError } from '../../core/errors.js';
import { summarizeInParallel } from '../../parallel/summarize-in-parallel.js';
import {
  configFromFlags,
  option,
  seedOrFresh,
  SESSION_OPTIONS,
  withOptions,
  type FlagsOf,
} from '../flags.js';
import { unlessInterrupted } from '../interrupt.js';
import { MANY_SESSIONS_OPTIONS, playUntilInterrupted, rangeFromFlags } from '../many-sessions.js';
import { keepFiles, openOutputFiles } from '../output-file.js';
import { writeJson, writeLines } from '../terminal.js';
import { reportCharts } from './charts.js';
import { CSV_HEADER, csvRows, type Report } from './report.js';
import { reportLines } from './text.js';

const OPTIONS = [
  ...SESSION_OPTIONS,
  ...MANY_SESSIONS_OPTIONS,
  option('--json', 'print the summary and the exact values as JSON'),
  option('--csv <file>', 'write a row for each session'),
  option('--svg <file>', 'draw the charts, as one sheet'),
];

const EXAMPLES = `
Examples:
  simcraps batch --balance 1000 --bet 100 --sessions 1000000
  simcraps batch --balance 1000 --bet 100 --target 2000 --seed 7 --svg double.svg
  simcraps batch --balance 500 --bet 25 --max-games 60 --csv evenings.csv
  simcraps batch --balance 1000 --bet 100 --seed 7 --first-session 10000 --json

Ctrl-C prints the sessions that are done, marked as partial, and exits with status 130.`;

export function addBatchCommand(program: Command): void {
  withOptions(program.command('batch'), OPTIONS)
    .summary('many sessions, beside the exact values')
    .description('Plays many sessions, and sums them up beside the exact values.')
    .addHelpText('after', EXAMPLES)
    .action(runBatch);
}

async function runBatch(flags: FlagsOf<typeof OPTIONS>): Promise<void> {
  const config = configFromFlags(flags);
  const { sessions, firstSession } = rangeFromFlags(flags);
  const files = openOutputFiles('batch', { csv: flags.csv, svg: flags.svg });
  const seed = seedOrFresh(flags.seed);
  const exact = await unlessInterrupted(() => exactIfQuick(config));
  let summary = summarize([]);
  files.csv?.write(CSV_HEADER);
  const batch = { seed, firstSession, sessions };
  const play = (signal: AbortSignal) =>
    summarizeInParallel({
      ...config,
      ...batch,
      threads: flags.threads,
      signal,
      onProgress: (soFar) => (summary = soFar),
      onSessions: files.csv && ((results) => files.csv?.write(csvRows(results))),
    });
  await playUntilInterrupted(sessions, () => summary.sessions, play);
  const report: Report = { config, ...batch, partial: summary.sessions < sessions, summary, exact };
  try {
    keepFiles(files, summary.sessions, () => reportCharts(report));
  } finally {
    // A full disk is no reason to lose the figures too.
    await (flags.json ? writeJson(report) : writeLines(reportLines(report)));
  }
}

function exactIfQuick(config: Config): SessionChances | null {
  try {
    return sessionChances(config);
  } catch (error) {
    if (error instanceof CrapsError && error.code === 'LIMIT_EXCEEDED') return null;
    throw error;
  }
}
