// The terms of a strategy's session, as flags and in words, for all commands that play one.
import { InvalidArgumentError } from 'commander';
import { listOf } from '../../core/schema.js';
import {
  DEFAULT_ROLLS,
  DEFAULT_UNIT,
  settleTerms,
  type Terms,
} from '../../strategy/compare/terms.js';
import { dollars, formatCount } from '../../text/numbers.js';
import { printable } from '../../text/printable.js';
import { readRollFile } from '../files.js';
import {
  amountOption,
  moneyStopOptions,
  moneyStops,
  option,
  wholeOption,
  type FlagsOf,
} from '../flags.js';
import { HOUSE_RULE_OPTIONS, houseRulesFromFlags } from '../house-rules.js';
import { describeRules } from '../rule-words.js';
import { shellQuote } from '../shell-quote.js';
import { inFlagWords, UsageError } from '../status.js';

const DEFAULT_RAIL = 1000;
const ROLLS_PER_HOUR = 100;
const MOST_HOURS = 1_000_000;
const FLAGS = { 'options.rail': '--rail (or --balance)', 'options.unit': '--unit (or --bet)' };

export const unitOption = () =>
  amountOption('--bet, --unit <dollars>', `the base unit of the bets (default: ${DEFAULT_UNIT})`);

const SESSION_TERMS = [
  // The first names are those of the other commands, and the second are the table's.
  amountOption(
    '--balance, --rail <dollars>',
    `the money brought to the table (default: ${DEFAULT_RAIL})`,
  ),
  unitOption(),
  wholeOption(
    '--max-rolls <count>',
    `stop after this many rolls (default: ${DEFAULT_ROLLS}, without another stop rule)`,
    1,
  ),
  option('--hours <hours>', 'stop after this long, such as 3 or 1.5', parseHours).conflicts(
    'maxRolls',
  ),
  wholeOption(
    '--rolls-per-hour <count>',
    `the pace for --hours (default: ${ROLLS_PER_HOUR})`,
    1,
    1_000_000,
  ),
  wholeOption('--max-shooters <count>', 'stop after this many seven-outs', 1),
  ...moneyStopOptions(),
  option(
    '--at-stop <how>',
    'what becomes of bets under way at the stop (default: play-out)',
  ).choices(['play-out', 'refund']),
].map((each) => each.helpGroup('Each session:'));

export const TERM_OPTIONS = [...SESSION_TERMS, ...HOUSE_RULE_OPTIONS];

type TermFlags = FlagsOf<typeof TERM_OPTIONS> & {
  readonly rolls?: string;
  readonly sessions?: number;
};

function parseHours(text: string): number {
  const hours = Number(text);
  if (hours > 0 && hours <= MOST_HOURS) return hours;
  throw new InvalidArgumentError(
    `It must be a number above 0 and up to ${MOST_HOURS}, such as 1.5.`,
  );
}

function rollsFromFlags({ hours, rollsPerHour, maxRolls }: TermFlags): number | undefined {
  if (hours) return Math.max(Math.round(hours * (rollsPerHour ?? ROLLS_PER_HOUR)), 1);
  if (rollsPerHour) throw new UsageError('--rolls-per-hour needs --hours, as in --hours 3');
  return maxRolls;
}

export async function termsFromFlags(flags: TermFlags): Promise<Terms> {
  const { rail = DEFAULT_RAIL, unit, maxShooters } = flags;
  const { winGoal, lossLimit } = moneyStops(rail, flags);
  const stop = { maxRolls: rollsFromFlags(flags), maxShooters, winGoal, lossLimit };
  const atStop = flags.atStop === 'refund' ? 'refund' : 'playOut';
  const rules = await houseRulesFromFlags(flags);
  const terms = { rail, unit, stop, atStop, rules } as const;
  return inFlagWords(FLAGS, () => settleTerms(terms, flags.rolls !== undefined));
}

/** The rolls of `--rolls`, in a part for each of the `--sessions`. Null where the dice are seeded. */
export async function readScript({ rolls: path, rules, sessions: parts = 1 }: TermFlags) {
  if (path === undefined) return null;
  if (path === '-' && rules === '-') {
    throw new UsageError('--rolls and --rules cannot both be standard input');
  }
  const rolls = await readRollFile(path);
  if (parts <= rolls.length) return { rolls, parts };
  throw new UsageError(`--rolls has ${rolls.length} rolls, too few for --sessions ${parts}`);
}

/** The terms of play, and where the dice come from. */
export interface Setting extends Terms {
  /** One of these two is null. */
  readonly seed: string | null;
  readonly rollFile: string | null;
}

/** "$1,000 with a unit of $10" */
export function describeStakes({ rail, unit }: Terms): string {
  return `${dollars(rail)} with a unit of ${dollars(unit)}`;
}

/** When a session ends, the house rules and the dice. */
export function termLines(setting: Setting): string[] {
  const { seed, rollFile, rules } = setting;
  const dice = seed === null ? `Rolls: ${printable(rollFile ?? '')}` : `Seed: ${shellQuote(seed)}`;
  return [
    `A session ends ${describeStops(setting)}.`,
    `House rules: ${describeRules(rules)}. ${dice}`,
  ];
}

/** "at ruin, at $200 ahead or after 500 rolls" */
export function describeStops({ stop, rollFile }: Setting): string {
  const { winGoal, lossLimit, maxShooters, maxRolls } = stop;
  const ends = [
    'at ruin',
    winGoal && `at ${dollars(winGoal)} ahead`,
    lossLimit && `at ${dollars(lossLimit)} behind`,
    maxShooters && `after ${formatCount(maxShooters, 'shooter')}`,
    maxRolls && `after ${formatCount(maxRolls, 'roll')}`,
    rollFile && 'when its rolls run out',
  ];
  return listOf(ends.filter((end) => typeof end === 'string'));
}
