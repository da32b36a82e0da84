import { Option, type Command } from 'commander';
import {
  DEFAULT_ROLLS,
  DEFAULT_UNIT,
  settleTerms,
  type Terms,
} from '../../strategy/compare/terms.js';
import type { StrategyStopRules } from '../../strategy/session-types.js';
import {
  amountOption,
  moneyStopOptions,
  moneyStops,
  wholeOption,
  type MoneyStopFlags,
} from '../flags.js';
import { houseRulesFromFlags, type HouseRuleFlags } from '../house-rules.js';
import { inFlagWords } from '../status.js';

export interface TermFlags extends StrategyStopRules, MoneyStopFlags, HouseRuleFlags {
  readonly rail: number;
  readonly unit?: number;
  readonly rolls?: string;
  readonly atStop: 'play-out' | 'refund';
}

const DEFAULT_RAIL = 1000;
const FLAGS = { 'options.rail': '--rail (or --balance)', 'options.unit': '--unit (or --bet)' };

export const unitOption = () =>
  amountOption('--bet, --unit <dollars>', `the base unit of the bets (default: ${DEFAULT_UNIT})`);

export function addTermFlags(command: Command): Command {
  const rail = 'the money brought to the table';
  const rolls = `stop after this many rolls (default: ${DEFAULT_ROLLS}, without another stop rule)`;
  const options = [
    // The first names are those of the other commands, and the second are the table's.
    amountOption('--balance, --rail <dollars>', rail).default(DEFAULT_RAIL),
    unitOption(),
    wholeOption('--max-rolls <count>', rolls, 1),
    wholeOption('--max-shooters <count>', 'stop after this many seven-outs', 1),
    ...moneyStopOptions(),
    new Option('--at-stop <how>', 'what becomes of bets under way at the stop')
      .choices(['play-out', 'refund'])
      .default('play-out'),
  ];
  for (const option of options) command.addOption(option.helpGroup('Each session:'));
  return command;
}

export async function termsFromFlags(flags: TermFlags): Promise<Terms> {
  const { rail, unit, maxRolls, maxShooters } = flags;
  const { winGoal, lossLimit } = moneyStops(rail, flags);
  const stop = { maxRolls, maxShooters, winGoal, lossLimit };
  const atStop = flags.atStop === 'refund' ? 'refund' : 'playOut';
  const rules = await houseRulesFromFlags(flags);
  const terms = { rail, unit, stop, atStop, rules } as const;
  return inFlagWords(FLAGS, () => settleTerms(terms, flags.rolls !== undefined));
}
