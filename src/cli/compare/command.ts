import type { Command } from 'commander';
import { Scoreboard } from '../../strategy/compare/scoreboard.js';
import { option, withOptions, type FlagsOf } from '../flags.js';
import { keepFiles, openOutputFiles } from '../output-file.js';
import { UsageError } from '../status.js';
import { findStrategies, isBuiltIn, listStrategies } from '../strategies/sources.js';
import { worthOf } from '../strategies/worth.js';
import { writeJson, writeLines } from '../terminal.js';
import { reportCharts } from './charts.js';
import { reportJson, type Report } from './report.js';
import { planRun, RUN_OPTIONS } from './run.js';
import { reportLines } from './text.js';
import { recordTerms } from './watch.js';

const OPTIONS = [
  option('--list', 'print the built-in strategies'),
  option('--details', 'add the other tables: exact worth, spread, action and endings'),
  option('--svg <file>', 'draw the charts, as one sheet'),
  ...RUN_OPTIONS,
];
type Flags = FlagsOf<typeof OPTIONS>;

const EXAMPLES = `
Examples:
  simcraps compare pass iron-cross
  simcraps compare pass mine.yaml --details
  simcraps compare pass martingale --rail 500 --unit 5 --win-goal 100 --svg goal.svg
  simcraps compare pass-odds ./mine.mjs --max-shooters 10 --odds 10 --seed 7 --json
  simcraps compare dont-pass field --rolls last-night.txt

Ctrl-C prints the sessions that are done, marked as partial, and exits with status 130.`;

export function addCompareCommand(program: Command): void {
  const command = withOptions(program.command('compare'), OPTIONS)
    .summary('strategies on the same dice')
    .description('Plays betting strategies on the same dice, and ranks them.')
    .argument('[strategy...]', 'a name from --list, a strategy file, or a module')
    .addHelpText('after', EXAMPLES);
  const typed = recordTerms(command);
  command.action((words: string[], flags: Flags) => compare(words, flags, typed));
}

async function compare(words: string[], flags: Flags, typedTerms: readonly string[]) {
  if (flags.list) return listStrategies(flags.json);
  if (words.length === 0) {
    throw new UsageError('name some strategies, as in "compare pass iron-cross"; --list shows all');
  }
  const sources = await findStrategies(words);
  const { terms, firstSession, play } = await planRun(sources, flags);
  const paths = sources.flatMap((source) => (isBuiltIn(source) ? [] : source.name));
  const inputs = [...paths, flags.rolls, flags.rules];
  const files = openOutputFiles('compare', { svg: flags.svg }, inputs);
  const worths = [];
  for (const source of sources)
    worths.push({ name: source.name, ...(await worthOf(source, terms)) });
  const board = new Scoreboard(worths, terms, firstSession);
  const report: Report = { ...(await play(board)), ...board.toFindings() };
  try {
    keepFiles(files, report.played, () => reportCharts(report));
  } finally {
    await (flags.json
      ? writeJson(reportJson(report))
      : writeLines(reportLines(report, typedTerms, flags.details)));
  }
}
