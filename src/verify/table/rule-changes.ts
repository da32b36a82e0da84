// The house rules that can explain an answer, one value at a time.
import Fraction from 'fraction.js';
import { isObject } from '../../core/errors.js';
import { isWhole } from '../../core/roll.js';
import { definitionOf } from '../../table/bets/index.js';
import type { HouseRules, HouseRulesInput } from '../../table/house-rules.js';
import { ratioOf, type Payout } from '../../table/payout.js';
import {
  houseRulesSchema,
  MAX_PAYOUT,
  readRules,
  VIG_ROUNDINGS,
} from '../../table/rules-schema.js';
import { offeredSpots, toBet, type Spot } from '../../table/spot.js';
import { trialsOf } from '../../table/winnings.js';
import { replay, rightAnswer } from './case.js';
import type { Answered } from './engine.js';

/** Another value for one rule, such as `false` at `['worksOnComeOut', 'lay']`. */
export interface RuleChange {
  readonly path: readonly string[];
  readonly value: unknown;
}

/** The rules that are a choice of words or numbers. */
const CHOICES: Readonly<Record<string, readonly unknown[]>> = {
  variant: ['standard', 'crapless'],
  barred: [2, 12],
  vigRounding: VIG_ROUNDINGS,
};

/** No house quotes a payout for a larger stake than this, as in 39 to 20. */
const MOST_STAKE = 30;

function withValue(holder: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  const fields = isObject(holder) ? holder : {};
  return { ...fields, [key]: withValue(fields[key], rest, value) };
}

export function changed(rules: HouseRulesInput, changes: readonly RuleChange[]): HouseRulesInput {
  const apply = (all: unknown, { path, value }: RuleChange) => withValue(all, path, value);
  return changes.reduce(apply, rules) as HouseRulesInput;
}

const variations = new WeakMap<HouseRules, Map<string, HouseRules>>();

const keyOf = (changes: readonly RuleChange[]) =>
  JSON.stringify(changes.map(({ path, value }) => [path, value]));

export function rulesWith(rules: HouseRules, ...changes: readonly RuleChange[]): HouseRules {
  const known = variations.get(rules) ?? new Map<string, HouseRules>();
  const key = keyOf(changes);
  const next = known.get(key) ?? readRules(changed(rules, changes));
  variations.set(rules, known.set(key, next));
  return next;
}

/** Whether a change of `rules` can alter the answer to a case. Most touch few kinds of bet. */
export function bearsOn(change: RuleChange, rules: HouseRules): (answer: Answered) => boolean {
  const [name = '', key] = change.path;
  const other = rulesWith(rules, change);
  function isTouched(spot: Spot): boolean {
    const definition = definitionOf(spot);
    if (name.startsWith('vig')) return 'vigBase' in definition;
    if (name === 'worksOnComeOut') {
      return definition.worksOnComeOut?.(rules, spot) !== definition.worksOnComeOut?.(other, spot);
    }
    if (definition.collects) return spot.kind === key;
    const settled = (house: HouseRules) =>
      JSON.stringify(
        trialsOf(spot, rules).map(([thrown]) => definition.settle(toBet(spot, 1), thrown, house)),
      );
    return settled(rules) !== settled(other);
  }
  if (!/^(vig|pays|field|worksOn)/.test(name)) return () => true;
  const kinds = new Set(
    offeredSpots(rules)
      .filter(isTouched)
      .map(({ kind }) => kind),
  );
  return ({ steps }) => steps.some(({ bets }) => bets.some(({ kind }) => kinds.has(kind)));
}

function leavesOf(value: unknown, path: readonly string[] = []): RuleChange[] {
  if (!isObject(value) || Array.isArray(value)) return [{ path, value }];
  return Object.entries(value).flatMap(([key, part]) => leavesOf(part, [...path, key]));
}

/** Changes that might give the engine's answer at the roll `at`, where `rules` do not. */
export function guesses({ steps, actual }: Answered, at: number, rules: HouseRules): RuleChange[] {
  const got = actual[at] as number;
  const worthIf = (path: RuleChange['path'], value: unknown) =>
    rightAnswer(steps, rulesWith(rules, { path, value }))?.[at] ?? NaN;

  /** Money follows a payout or a percentage in a straight line, which two values fix. */
  function solve(path: RuleChange['path'], low: number, high: number): number {
    const base = worthIf(path, low);
    return low + ((got - base) * (high - low)) / (worthIf(path, high) - base);
  }

  function valuesFor({ path, value }: RuleChange): readonly unknown[] {
    const [name = ''] = path;
    if (typeof value === 'boolean') return [!value];
    if (name === 'pays' || name === 'field') {
      const loses = path[1] === 'fire' ? [null] : [];
      return [...payoutsNear(solve(path, 5, 6)), ...payoutsNear(solve(path, 1, 2)), ...loses];
    }
    if (name === 'vigPercent') return [Math.round(solve(path, 0, 100))];
    if (name !== 'maxPayout') return CHOICES[name] ?? [];
    const error = got - worthIf(path, value);
    const events = replay(steps.slice(0, at + 1), rules)?.at(-1)?.events ?? [];
    return events.flatMap((event) => (event.type === 'betWon' ? [event.winnings + error] : []));
  }

  const all = leavesOf(rules).flatMap((leaf) =>
    [...new Map(valuesFor(leaf).map((value) => [String(value), value])).values()]
      .filter((value) => String(value) !== String(leaf.value))
      .map((value) => ({ path: leaf.path, value })),
  );
  return all.filter((change) => isValid(rules, change));
}

function isValid(rules: HouseRules, change: RuleChange): boolean {
  const isCached = variations.get(rules)?.has(keyOf([change]));
  return isCached === true || houseRulesSchema.safeParse(changed(rules, [change])).success;
}

/** The plainest payouts that a win, which was rounded down to `times` its stake, may come from. */
function payoutsNear(times: number): Payout[] {
  if (!(times > 0 && times <= MAX_PAYOUT)) return [];
  const near = Array.from({ length: MOST_STAKE }, (_, less) => {
    const stake = less + 1;
    return new Fraction(Math.round(times * stake), stake);
  }).filter((payout) => Math.abs(payout.valueOf() - times) < 0.02);
  return near
    .map(({ n, d }): Payout => (d === 1n ? Number(n) : [Number(n), Number(d)]))
    .filter((payout) => isWhole(ratioOf(payout)[0], 1, MAX_PAYOUT));
}
