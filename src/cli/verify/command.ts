import { Option, type Command } from 'commander';
import { MAX_TIMEOUT_MS } from '../../grader/options.js';
import { parseKinds } from '../bet-kinds.js';
import { seedOption, wholeOption } from '../flags.js';
import { addHouseRuleFlags } from '../house-rules.js';
import type { VerifyFlags } from './run.js';

const DESCRIPTION = `Tries your own craps engine, in any language, on every kind of bet, and tells \
each way in which it differs from this table: as a house rule, or as a fault.

The command is started once. It reads a case a line, and answers each with a line: the rail plus \
the stakes after each roll, at a new table.

  {"rail":1000,"steps":[{"bets":[{"kind":"pass","amount":10}],"roll":[3,4]}]}
  [1010]`;

const EXAMPLES = `
Examples:
  simcraps verify --run "python3 adapter.py"
  simcraps verify --run ./adapter --kinds pass,come,odds --odd-amounts
  simcraps verify --cases --kinds field --field-12 3 > cases.jsonl`;

export function addVerifyCommand(program: Command): void {
  const seed = seedOption();
  seed.description = 'picks the random cases (default: 0)';
  const command = program
    .command('verify')
    .summary('test your own craps engine, in any language')
    .description(DESCRIPTION)
    .option('--run <command>', "the shell command that starts your engine's adapter")
    .option('--kinds <bets>', 'the bets to make, as in pass,come,odds (default: all)', parseKinds)
    .option('--odd-amounts', 'also bet amounts whose wins or vig need rounding')
    .addOption(
      wholeOption('--runs <count>', 'random cases, after the short ones (default: 1000)', 0),
    )
    .addOption(seed)
    .addOption(
      wholeOption(
        '--timeout <seconds>',
        'for each answer (default: 3, and 10 to start)',
        1,
        MAX_TIMEOUT_MS / 1000,
      ),
    )
    .option('--json', 'print the verdict as one JSON object')
    .addOption(
      new Option(
        '--cases',
        'run nothing, and print the short cases with their right answers',
      ).conflicts(['run', 'runs', 'seed', 'timeout']),
    );
  addHouseRuleFlags(command)
    .addHelpText('after', EXAMPLES)
    .action(async (flags: VerifyFlags) => {
      const { runVerify } = await import('./run.js');
      await runVerify(flags);
    });
}
