import { Option, type Command } from 'commander';
import type { OutputOf } from '../../parallel/jobs.js';
import { runOnThreads } from '../../parallel/pool.js';
import { Scoreboard } from '../../strategy/compare/scoreboard.js';
import { addManySessionsFlags, playUntilInterrupted, rangeFromFlags } from '../many-sessions.js';
import type { ManySessionsFlags } from '../many-sessions.js';
import { seedOrFresh } from '../flags.js';
import { addHouseRuleFlags } from '../house-rules.js';
import { keepFiles, openOutputFiles } from '../output-file.js';
import { UsageError } from '../status.js';
import { listStrategies } from '../strategies/list.js';
import { findStrategies, isBuiltIn } from '../strategies/sources.js';
import { worthOf } from '../strategies/worth.js';
import { writeJson, writeLines } from '../terminal.js';
import { reportJson, type Report } from './report.js';
import { reportCharts } from './charts.js';
import { readScript } from './script.js';
import { addTermFlags, termsFromFlags, type TermFlags } from './terms.js';
import { reportLines } from './text.js';
import { recordTerms } from './watch.js';

interface CompareFlags extends TermFlags, ManySessionsFlags {
  readonly list?: true;
  readonly json?: true;
  readonly svg?: string;
}

const EXAMPLES = `
Examples:
  simcraps compare pass iron-cross
  simcraps compare pass mine.yaml
  simcraps compare pass martingale --rail 500 --unit 5 --win-goal 100 --svg goal.svg
  simcraps compare pass-odds ./mine.mjs --max-shooters 10 --odds 10 --seed 7 --json
  simcraps compare dont-pass field --rolls last-night.txt

Ctrl-C prints the sessions that are done, marked as partial, and exits with status 130.`;

export function addCompareCommand(program: Command): void {
  const command = program
    .command('compare')
    .summary('strategies on the same dice')
    .description('Plays betting strategies on the same dice, and sums up how each did.')
    .argument('[strategy...]', 'a name from --list, a strategy file, or a module')
    .option('--list', 'print the built-in strategies');
  const rolls = 'take the rolls from a file, as one session or in --sessions equal parts';
  addManySessionsFlags(command)
    .addOption(new Option('--rolls <file>', rolls).conflicts(['seed', 'firstSession']))
    .option('--json', 'print the figures as JSON')
    .option('--svg <file>', 'draw the charts, as one sheet');
  const typed = recordTerms(addHouseRuleFlags(addTermFlags(command)));
  command
    .addHelpText('after', EXAMPLES)
    .action((words: string[], flags: CompareFlags) =>
      flags.list ? listStrategies(flags) : compare(words, flags, typed),
    );
}

async function compare(
  words: readonly string[],
  flags: CompareFlags,
  typedTerms: readonly string[],
): Promise<void> {
  if (words.length === 0) {
    throw new UsageError('name some strategies, as in "compare pass iron-cross"; --list shows all');
  }
  const sources = await findStrategies(words);
  const script = await readScript(flags);
  const { sessions, firstSession } = rangeFromFlags(script ? { sessions: script.parts } : flags);
  const terms = await termsFromFlags(flags);
  const paths = sources.flatMap((source) => (isBuiltIn(source) ? [] : source.name));
  const files = openOutputFiles('compare', { svg: flags.svg }, [
    ...paths,
    flags.rolls,
    flags.rules,
  ]);
  const dice = script ?? { seed: seedOrFresh(flags.seed) };
  const worths = [];
  for (const source of sources)
    worths.push({ name: source.name, ...(await worthOf(source, terms)) });
  const board = new Scoreboard(worths, terms, firstSession);
  const run = { input: { sources, terms, dice }, first: firstSession, count: sessions };
  const take = ({ sessions, fault }: OutputOf<'compare'>) => {
    if (fault !== null) throw new UsageError(fault);
    for (const outcomes of sessions) board.add(outcomes);
  };
  await playUntilInterrupted(
    sessions,
    () => board.played,
    (signal) => runOnThreads({ job: 'compare', ...run, threads: flags.threads, signal, take }),
  );
  const report: Report = {
    ...terms,
    seed: 'seed' in dice ? dice.seed : null,
    rollFile: flags.rolls ?? null,
    sessions,
    firstSession,
    partial: board.played < sessions,
    played: board.played,
    strategies: board.toScores(),
  };
  try {
    keepFiles(files, report.played, () => reportCharts(report));
  } finally {
    await (flags.json
      ? writeJson(reportJson(report))
      : writeLines(reportLines(report, typedTerms)));
  }
}
