import { CrapsError } from '../../core/errors.js';
import type { HouseRulesInput } from '../../table/house-rules.js';
import { readRules } from '../../table/rules-schema.js';
import type { BetKind } from '../../table/spot.js';
import { formatCount } from '../../text/numbers.js';
import { LONGEST_TIMER } from '../../verify/options.js';
import type { OwnTable } from '../../verify/table/engine.js';
import { shortTableCases } from '../../verify/table/short-cases.js';
import { verifyTable, type TableVerdict } from '../../verify/table/verify.js';
import { houseRulesAsGiven, type HouseRuleFlags } from '../house-rules.js';
import { startProgress } from '../progress.js';
import { raiseStatus, STATUS, UsageError } from '../status.js';
import { writeJson, writeLines } from '../terminal.js';
import { withAdapter } from './adapter.js';
import { howToGive } from './house-flags.js';

export interface VerifyFlags extends HouseRuleFlags {
  readonly run?: string;
  readonly kinds?: readonly BetKind[];
  readonly oddAmounts?: true;
  readonly runs?: number;
  readonly seed?: string;
  readonly timeout?: number;
  readonly json?: true;
  readonly cases?: true;
}

export async function runVerify(flags: VerifyFlags): Promise<void> {
  const rules = await houseRulesAsGiven(flags);
  try {
    await (flags.cases ? printCases(flags, rules) : printVerdict(flags, rules));
  } catch (error) {
    if (!(error instanceof CrapsError)) throw error;
    throw new UsageError(error.message.replace('options.', '--'));
  }
}

function printCases({ kinds, oddAmounts }: VerifyFlags, rules: HouseRulesInput): Promise<void> {
  const cases = shortTableCases({ kinds, rules, oddAmounts });
  return writeLines(cases.map((each) => JSON.stringify(each)));
}

async function printVerdict(flags: VerifyFlags, rules: HouseRulesInput): Promise<void> {
  const verdict = await verifyCommand(flags, rules);
  if (!verdict.ok) raiseStatus(STATUS.fault);
  if (flags.json) return writeJson(verdict);
  const advice = verdict.rules ? [howToGive(readRules(verdict.rules), readRules(rules))] : [];
  return writeLines([verdict.message, ...advice]);
}

function verifyCommand(flags: VerifyFlags, rules: HouseRulesInput): Promise<TableVerdict> {
  const { run, timeout, kinds, oddAmounts, runs, seed } = flags;
  if (!run?.trim()) {
    throw new UsageError('give the command of your adapter, as in --run "python3 adapter.py"');
  }
  // The adapter is timed as a process, which is not charged for its wait for a busy core.
  const options = { kinds, rules, oddAmounts, runs, seed, timeoutMs: LONGEST_TIMER };
  const progress = startProgress();
  let played = 0;
  return withAdapter(run, timeout && timeout * 1000, (play) =>
    verifyTable((tableCase) => {
      progress.show(formatCount(played++, 'case'));
      return play(tableCase) as ReturnType<OwnTable>;
    }, options),
  ).finally(() => {
    progress.clear();
  });
}
