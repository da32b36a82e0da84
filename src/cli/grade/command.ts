import { InvalidArgumentError, Option, type Command } from 'commander';
import { ASSIGNMENTS } from '../../grader/assignment.js';
import { DEFAULT_SEED, MAX_TIMEOUT_MS } from '../../grader/options.js';
import { seedOption, wholeOption } from '../flags.js';
import type { GradeFlags } from './run.js';

const MAX_JOBS = 256;

const EXAMPLES = `
Examples:
  simcraps grade .                                    your own program
  simcraps grade submissions.zip --csv marks.csv      a course site's download
  simcraps grade class/* --html class.html            a class's faults, on one page
  simcraps grade Game.java --assignment one-game      the smaller exercise
  simcraps grade craps.rb --run "ruby craps.rb"       any other language

Programs are confined with bubblewrap. Without it, one submission runs as you,
and several need --wrap or --unconfined.
Exit status: 0 all passed, 1 a fault was found, 2 a submission could not be graded, 130 Ctrl-C.`;

export function addGradeCommand(program: Command): void {
  const seed = seedOption();
  seed.description = `chooses the random scenarios (default: ${DEFAULT_SEED})`;
  program
    .command('grade')
    .summary("run somebody's craps program with loaded dice, and mark it")
    .description(
      'Builds each submission, plays it with loaded dice, and shows a short game that breaks it. It knows Java, Python, JavaScript, C and C++.',
    )
    .argument(
      '<paths...>',
      "each a student's folder, source file or zip, or a class from Canvas, Blackboard or Moodle",
    )
    .option(
      '--assignment <name>',
      `what was set: ${ASSIGNMENTS.join(', ')}, or a file of your own (default: auto, which recognises it; simulation with --rubric or --gradescope)`,
    )
    .option(
      '--strict',
      'the maximum balance must count the start, and name the first game of a tie',
    )
    .addOption(seed)
    .option('--rubric <file>', 'the points of each check, as YAML or JSON (default: 100 in all)')
    .optionsGroup('Running:')
    .addOption(
      commandOption(
        '--main <name>',
        'the file or Java class to start at, where there are several',
      ).conflicts('run'),
    )
    .addOption(commandOption('--run <command>', 'start each program so, with its own dice'))
    .addOption(
      commandOption('--wrap <command>', 'run each program in this sandbox, not in bubblewrap'),
    )
    .addOption(
      new Option('--unconfined', 'run each program as you, with no sandbox').conflicts('wrap'),
    )
    .addOption(
      wholeOption(
        '--timeout <seconds>',
        'from one question or die to the next (default: 3; 10 with --run)',
        1,
        MAX_TIMEOUT_MS / 1000,
      ),
    )
    .addOption(
      wholeOption('--jobs <count>', 'submissions at a time (default: one a core)', 1, MAX_JOBS),
    )
    .optionsGroup('Reports:')
    .option('--json', 'print the grades as one JSON object')
    .option('--csv <file>', 'write a row of points for each submission')
    .option('--html <file>', 'write one page, with each fault')
    .option('--junit <file>', 'write JUnit XML, for CI')
    .option('--gradescope <file>', "write Gradescope's results.json, for one submission")
    .addHelpText('after', EXAMPLES)
    .action(async (paths: string[], flags: GradeFlags) => {
      // The grader is large, and the other commands need none of it.
      const { runGrade } = await import('./run.js');
      await runGrade(paths, flags);
    });
}

function commandOption(flags: string, description: string): Option {
  return new Option(flags, description).argParser((command) => {
    // An unset shell variable would otherwise turn a sandbox off.
    if (command.trim() === '') throw new InvalidArgumentError('It must not be empty.');
    return command;
  });
}
