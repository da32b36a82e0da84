import { Option, type Command } from 'commander';
import type { Terms } from '../../parallel/compare-job.js';
import type { StrategyStopRules } from '../../strategy/session-types.js';
import { DEFAULT_MAX_ROLLS } from '../../strategy/session.js';
import { amountOption, wholeOption } from '../flags.js';
import { houseRulesFromFlags, type HouseRuleFlags } from '../house-rules.js';
import { UsageError } from '../status.js';

export interface TermFlags extends StrategyStopRules, HouseRuleFlags {
  readonly rail: number;
  readonly unit?: number;
  readonly rolls?: string;
  readonly atStop: 'play-out' | 'refund';
}

const DEFAULT_RAIL = 1000;
const DEFAULT_UNIT = 10;
/** About two hours at a busy table. */
const DEFAULT_ROLLS = 200;

export function addTermFlags(command: Command): Command {
  const options = [
    // The first names are those of the other commands, and the second are the table's.
    amountOption('--balance, --rail <dollars>', 'the money brought to the table').default(
      DEFAULT_RAIL,
    ),
    amountOption('--bet, --unit <dollars>', `the base unit of the bets (default: ${DEFAULT_UNIT})`),
    wholeOption(
      '--max-rolls <count>',
      `stop after this many rolls (default: ${DEFAULT_ROLLS}, without another stop rule)`,
      1,
    ),
    wholeOption('--max-shooters <count>', 'stop after this many seven-outs', 1),
    amountOption('--win-goal <dollars>', 'stop when this much ahead'),
    amountOption('--loss-limit <dollars>', 'stop when this much behind'),
    new Option('--at-stop <how>', 'what becomes of bets under way at the stop')
      .choices(['play-out', 'refund'])
      .default('play-out'),
  ];
  for (const option of options) command.addOption(option.helpGroup('Each session:'));
  return command;
}

export async function termsFromFlags(flags: TermFlags): Promise<Terms> {
  const { rail, unit = Math.min(DEFAULT_UNIT, rail), maxShooters, winGoal, lossLimit } = flags;
  const rules = await houseRulesFromFlags(flags);
  const { min, max } = rules.limits;
  if (rail < min) {
    throw new UsageError(
      `--rail (or --balance) must be at least the table minimum, ${min}, not ${rail}`,
    );
  }
  if (unit > rail)
    throw new UsageError(`--unit (or --bet) must be at most the rail, ${rail}, not ${unit}`);
  return {
    rail,
    unit: Math.min(Math.max(unit, min), max),
    stop: { maxRolls: flags.maxRolls ?? defaultRolls(flags), maxShooters, winGoal, lossLimit },
    atStop: flags.atStop === 'refund' ? 'refund' : 'playOut',
    rules,
  };
}

function defaultRolls({ rolls, maxShooters, winGoal, lossLimit }: TermFlags): number | undefined {
  if (rolls !== undefined || maxShooters) return undefined;
  return (winGoal ?? lossLimit) ? DEFAULT_MAX_ROLLS : DEFAULT_ROLLS;
}
