import { fstatSync } from 'node:fs';
import type { Command } from 'commander';
import { checkTranscript } from '../../transcript/check-transcript.js';
import type { TranscriptOptions } from '../../transcript/report.js';
import { readInput } from '../files.js';
import { option, STOP_OPTIONS, withOptions, type FlagsOf } from '../flags.js';
import { raiseStatus, STATUS, UsageError } from '../status.js';
import { note, writeJson, writeLines } from '../terminal.js';
import { describeFile, describeTotal, totalOf, type CheckedFile } from './describe.js';

const OPTIONS = [
  option('--json', 'print the findings and the total as one JSON object'),
  option('--strict', 'the maximum balance must count the start, and name the first game of a tie'),
  option('--scripted', 'the rolls were chosen, so do not test the dice for fairness'),
  ...STOP_OPTIONS,
];

const EXAMPLES = `
Examples:
  simcraps check output.txt                    one run
  java Craps < answers.txt | simcraps check -  straight from a program
  simcraps check class/*.txt --json            a whole class, for a script to read
  simcraps check output.txt --max-games 100    a run that was meant to stop early

Exit status: 0 all passed, 1 a fault was found, 2 a file could not be read or holds no game.`;

export function addCheckCommand(program: Command): void {
  withOptions(program.command('check'), OPTIONS)
    .summary("check the output of somebody's craps program")
    .description(
      'Replays the rolls in the console output of a craps program, and reports each wrong result, bet, balance and statistic.',
    )
    .argument('<files...>', 'the saved output of a run, up to 64 MiB; - is standard input')
    .addHelpText('after', EXAMPLES)
    .action(checkFiles);
}

async function checkFiles(paths: string[], flags: FlagsOf<typeof OPTIONS>): Promise<void> {
  const { json, strict, scripted, ...stop } = flags;
  const { floor, target } = stop;
  if (paths.indexOf('-') !== paths.lastIndexOf('-')) {
    throw new UsageError('standard input can be read only once, so give - only once');
  }
  if (floor !== undefined && target !== undefined && floor >= target) {
    throw new UsageError(`--floor must be below --target ${target}, not ${floor}`);
  }
  const files: CheckedFile[] = [];
  for (const path of paths) {
    const file = await checkFile(path, { strict, scripted, stop });
    files.push(file);
    if (!file.ok) raiseStatus('error' in file ? STATUS.badInput : STATUS.fault);
    if ('error' in file && isReportElsewhere(json)) note(`simcraps: ${file.file}: ${file.error}`);
    if (!json) await writeLines(describeFile(file));
  }
  const total = totalOf(files);
  if (json) await writeJson({ ok: total.passed === total.files, total, files });
  else await writeLines([describeTotal(total)]);
}

/** The report holds each error, so whoever sees it needs no note as well. */
function isReportElsewhere(isJson = false): boolean {
  const [report, notes] = [fstatSync(1), fstatSync(2)];
  // Text that is piped on from a terminal comes back to it, through `less` or `tee`.
  if (process.stderr.isTTY && report.isFIFO() && !isJson) return false;
  return report.dev !== notes.dev || report.ino !== notes.ino;
}

async function checkFile(path: string, options: TranscriptOptions): Promise<CheckedFile> {
  const file = path === '-' ? 'standard input' : path;
  try {
    return { file, ...(await readInput(path, (bytes) => checkTranscript(bytes, options))) };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { file, ok: false, error: error.message.slice(`${file}: `.length) };
  }
}
