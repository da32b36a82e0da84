import type { Command } from 'commander';
import { CrapsError } from '../../core/errors.js';
import { MAX_TIMEOUT_MS } from '../../grader/options.js';
import type { HouseRulesInput } from '../../table/house-rules.js';
import { readRules } from '../../table/rules-schema.js';
import { formatCount } from '../../text/numbers.js';
import { LONGEST_TIMER } from '../../verify/options.js';
import type { OwnTable } from '../../verify/table/engine.js';
import { option, seedOption, wholeOption, withOptions, type FlagsOf } from '../flags.js';
import { HOUSE_RULE_OPTIONS, houseRulesAsGiven } from '../house-rules.js';
import { startProgress } from '../progress.js';
import { parseKinds } from '../rule-words.js';
import { raiseStatus, STATUS, UsageError } from '../status.js';
import { writeJson, writeLines } from '../terminal.js';
import { howToGive } from './house-flags.js';

const OPTIONS = [
  option('--run <command>', "the shell command that starts your engine's adapter"),
  option('--kinds <bets>', 'the bets to make, as in pass,come,odds (default: all)', parseKinds),
  option('--odd-amounts', 'also bet amounts whose wins or vig need rounding'),
  wholeOption('--runs <count>', 'random cases, after the short ones (default: 1000)', 0),
  seedOption('picks the random cases (default: 0)'),
  wholeOption(
    '--timeout <seconds>',
    'for each answer (default: 3, and 10 to start)',
    1,
    MAX_TIMEOUT_MS / 1000,
  ),
  option('--json', 'print the verdict as one JSON object'),
  option('--cases', 'run nothing, and print the short cases with their right answers').conflicts([
    'run',
    'runs',
    'seed',
    'timeout',
  ]),
  ...HOUSE_RULE_OPTIONS,
];
type Flags = FlagsOf<typeof OPTIONS>;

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
  withOptions(program.command('verify'), OPTIONS)
    .summary('test your own craps engine, in any language')
    .description(DESCRIPTION)
    .addHelpText('after', EXAMPLES)
    .allowExcessArguments()
    .action(runVerify);
}

const NEEDS_RUN = 'give the command of your adapter in quotes, as in --run "python3 adapter.py"';

async function runVerify(flags: Flags, { args }: Command): Promise<void> {
  if (args.length > 0) throw new UsageError(NEEDS_RUN);
  const rules = await houseRulesAsGiven(flags);
  try {
    await (flags.cases ? printCases(flags, rules) : printVerdict(flags, rules));
  } catch (error) {
    if (!(error instanceof CrapsError)) throw error;
    throw new UsageError(error.message.replace('options.', '--'));
  }
}

// The verifier is large, so it is loaded only here.
async function printCases({ kinds, oddAmounts }: Flags, rules: HouseRulesInput): Promise<void> {
  const { shortTableCases } = await import('../../verify/table/short-cases.js');
  const cases = shortTableCases({ kinds, rules, oddAmounts });
  return writeLines(cases.map((each) => JSON.stringify(each)));
}

async function printVerdict(flags: Flags, rules: HouseRulesInput): Promise<void> {
  const { run, timeout, kinds, oddAmounts, runs, seed } = flags;
  if (!run?.trim()) throw new UsageError(NEEDS_RUN);
  const { verifyTable } = await import('../../verify/table/verify.js');
  const { withAdapter } = await import('./adapter.js');
  // The adapter is timed as a process, which is not charged for its wait for a busy core.
  const options = { kinds, rules, oddAmounts, runs, seed, timeoutMs: LONGEST_TIMER };
  const progress = startProgress();
  let played = 0;
  const verdict = await withAdapter(run, timeout && timeout * 1000, (play) =>
    verifyTable((tableCase) => {
      progress.show(formatCount(played++, 'case'));
      return play(tableCase) as ReturnType<OwnTable>;
    }, options),
  ).finally(progress.clear);
  if (!verdict.ok) raiseStatus(STATUS.fault);
  if (flags.json) return writeJson(verdict);
  const advice = verdict.rules ? [howToGive(readRules(verdict.rules), readRules(rules))] : [];
  return writeLines([verdict.message, ...advice]);
}
