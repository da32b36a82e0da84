import type { Command } from 'commander';
import { sessionChances, type SessionChances } from '../../analysis/session-chances.js';
import { summarize, type Summary } from '../../analysis/summary.js';
import type { Config } from '../../core/config.js';
import { CrapsError } from '../../core/errors.js';
import { MAX_THREADS } from '../../parallel/pool.js';
import { summarizeInParallel, type ParallelOptions } from '../../parallel/summarize-in-parallel.js';
import {
  addSessionFlags,
  configFromFlags,
  seedOption,
  seedOrFresh,
  wholeOption,
} from '../flags.js';
import type { SessionFlags } from '../flags.js';
import { interruptible } from '../interrupt.js';
import { formatCount, formatNumber } from '../numbers.js';
import { openOutputFiles, type OutputFile } from '../output-file.js';
import { startProgress } from '../progress.js';
import { UsageError } from '../status.js';
import { note, writeJson, writeLines } from '../terminal.js';
import { CSV_HEADER, csvRows } from './csv.js';
import type { Report } from './report.js';
import { reportSlide } from './slide.js';
import { reportLines } from './text.js';

interface BatchFlags extends SessionFlags {
  readonly sessions: number;
  readonly firstSession: number;
  readonly seed?: string;
  readonly threads?: number;
  readonly json?: boolean;
  readonly csv?: string;
  readonly svg?: string;
}

const EXAMPLES = `
Examples:
  simcraps batch --balance 1000 --bet 100 --sessions 1000000
  simcraps batch --balance 1000 --bet 100 --target 2000 --seed 7 --svg double.svg
  simcraps batch --balance 500 --bet 25 --max-games 60 --csv evenings.csv
  simcraps batch --balance 1000 --bet 100 --seed 7 --first-session 10000 --json

Ctrl-C prints the sessions that are done, marked as partial, and exits with status 130.`;

export function addBatchCommand(program: Command): void {
  addSessionFlags(program.command('batch'))
    .description('Plays many sessions, and sums them up beside the exact values.')
    .addOption(wholeOption('--sessions <count>', 'how many sessions to play', 1).default(10_000))
    .addOption(seedOption())
    .addOption(
      wholeOption('--first-session <number>', 'the number of the first session', 0).default(0),
    )
    .addOption(
      wholeOption(
        '--threads <count>',
        'how many threads to use (default: one a core)',
        1,
        MAX_THREADS,
      ),
    )
    .option('--json', 'print the summary and the exact values as JSON')
    .option('--csv <file>', 'write a row for each session')
    .option('--svg <file>', 'draw the charts, as one slide')
    .allowExcessArguments(false)
    .addHelpText('after', EXAMPLES)
    .action(runBatch);
}

async function runBatch(flags: BatchFlags): Promise<void> {
  const { sessions, firstSession, threads } = flags;
  const config = configFromFlags(flags);
  if (sessions - 1 > Number.MAX_SAFE_INTEGER - firstSession) {
    throw new UsageError(
      `--first-session and --sessions go past the last session, ${Number.MAX_SAFE_INTEGER}`,
    );
  }
  const { csv, svg } = openOutputFiles({ csv: flags.csv, svg: flags.svg });
  const seed = seedOrFresh(flags.seed);
  const exact = exactIfQuick(config);
  const summary = await playUntilInterrupted(
    { ...config, seed, sessions, firstSession, threads },
    csv,
  );
  const partial = summary.sessions < sessions;
  const report: Report = { config, seed, firstSession, sessions, partial, summary, exact };
  if (partial) note(`Interrupted after ${formatCount(summary.sessions, 'session')}.`);
  try {
    if (summary.sessions > 0) {
      svg?.write(reportSlide(report));
      csv?.keep();
      svg?.keep();
    } else if (csv ?? svg) note('No file was written.');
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

/** The summary of the whole batch or, after Ctrl-C, of the sessions that have their rows. */
function playUntilInterrupted(options: ParallelOptions, csv?: OutputFile): Promise<Summary> {
  const progress = startProgress();
  let soFar = summarize([]);
  const showProgress = () => {
    const text = `${formatNumber(soFar.sessions)} of ${formatCount(options.sessions, 'session')}`;
    progress.show(text, soFar.sessions / options.sessions);
  };
  csv?.write(CSV_HEADER);
  return interruptible(async (signal) => {
    // A timer shows the bar even while the first session is still going.
    const timer = setInterval(showProgress, 100);
    try {
      return await summarizeInParallel({
        ...options,
        signal,
        onProgress: (summary) => (soFar = summary),
        onSessions:
          csv &&
          ((results) => {
            csv.write(csvRows(results));
          }),
      });
    } catch (error) {
      if (signal.aborted && error === signal.reason) return soFar;
      throw error;
    } finally {
      clearInterval(timer);
      progress.clear();
    }
  });
}
