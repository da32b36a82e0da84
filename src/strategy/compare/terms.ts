import { invalid } from '../../core/errors.js';
import type { HouseRules } from '../../table/house-rules.js';
import { readRules } from '../../table/rules-schema.js';
import type { StrategyOptions, StrategyStopRules } from '../session-types.js';
import { DEFAULT_MAX_ROLLS } from '../session.js';

/** What every strategy plays with, with the defaults filled in. */
export interface Terms {
  readonly rail: number;
  readonly unit: number;
  readonly stop: StrategyStopRules;
  readonly atStop: 'playOut' | 'refund';
  readonly rules: HouseRules;
}

export interface TermsInput extends Pick<StrategyOptions, 'rail' | 'rules' | 'atStop'> {
  /** What `create` is called with: 10 by default, and fitted to the table's limits. */
  readonly unit?: number | undefined;
  /** Seeded sessions without any rule end after 200 rolls. */
  readonly stop?: StrategyStopRules | undefined;
}

export const DEFAULT_UNIT = 10;
/** About two hours at a busy table. */
export const DEFAULT_ROLLS = 200;

/** `diceRunOut` says that the rolls are from a list, whose end is a stop of its own. */
export function settleTerms(input: TermsInput, diceRunOut: boolean): Terms {
  const { rail, unit = Math.min(DEFAULT_UNIT, rail), atStop = 'playOut' } = input;
  const rules = readRules(input.rules);
  const { min, max } = rules.limits;
  if (rail < min) {
    throw invalid('INVALID_CONFIG', 'options.rail', `at least the table minimum, ${min}`, rail);
  }
  if (unit > rail)
    throw invalid('INVALID_CONFIG', 'options.unit', `at most the rail, ${rail}`, unit);
  const { maxRolls, ...others } = input.stop ?? {};
  const usualRolls = (others.winGoal ?? others.lossLimit) ? DEFAULT_MAX_ROLLS : DEFAULT_ROLLS;
  const endsAnyway = diceRunOut || others.maxShooters !== undefined;
  const stop = { maxRolls: maxRolls ?? (endsAnyway ? undefined : usualRolls), ...others };
  return { rail, unit: Math.min(Math.max(unit, min), max), stop, atStop, rules };
}

/** The options of `playStrategy` for each session, but for the dice. */
export function sessionOptions({ rail, stop, atStop, rules }: Terms): Omit<Terms, 'unit'> {
  // Without a rule, `playStrategy` would cut a long list of rolls short at its default.
  const maxRolls = stop.maxRolls ?? Number.MAX_SAFE_INTEGER;
  // Rules that came from another thread are read once here, and not again for each session.
  return { rail, stop: { ...stop, maxRolls }, atStop, rules: readRules(rules) };
}
