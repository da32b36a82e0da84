import { isDeepStrictEqual } from 'node:util';
import { isObject } from '../../core/errors.js';
import type { HouseRules } from '../../table/house-rules.js';
import { readRules } from '../../table/rules-schema.js';
import { dollars } from '../../text/narrate.js';

/** The rules that have flags. Others go by their path in a rules file. */
const WORDS: Readonly<Record<string, (value: unknown) => string>> = {
  variant: String,
  'limits.min': (min) => `${dollars(Number(min))} minimum`,
  'limits.max': (max) => `${dollars(Number(max))} maximum`,
  odds: (times) => `${multiples(times)} odds`,
  layOdds: (times) => `${multiples(times)} lay odds`,
  'field.2': (pays) => `field pays ${payout(pays)} on 2`,
  'field.12': (pays) => `field pays ${payout(pays)} on 12`,
  barred: (total) => `bar ${String(total)}`,
  vigPercent: (percent) => `${String(percent)}% vig`,
  vigOnWin: () => 'vig on the win',
};

/** "standard", or the house rules that are not: "$10 minimum, 2× odds" */
export function describeRules(rules: HouseRules): string {
  const { variant, limits } = rules;
  // What follows from these two, such as the limits on propositions, is not worth naming again.
  const usual = {
    ...readRules({ variant, limits }),
    variant: 'standard',
    limits: readRules().limits,
  };
  return changes('', rules, usual).join(', ') || variant;
}

function changes(path: string, value: unknown, usual: unknown): string[] {
  if (isDeepStrictEqual(value, usual)) return [];
  const words = WORDS[path];
  if (words) return [words(value)];
  if (!isObject(value) || Array.isArray(value))
    return [`${path} ${[value].flat().map(String).join(':')}`];
  return Object.entries(value).flatMap(([key, part]) =>
    changes(path ? `${path}.${key}` : key, part, (usual as typeof value)[key]),
  );
}

/** "10×", or "1-2-3×" for the points 4, 5 and 6. */
function multiples(byPoint: unknown): string {
  const times = ([4, 5, 6] as const).map((point) => (byPoint as HouseRules['odds'])[point]);
  return `${new Set(times).size === 1 ? String(times[0]) : times.join('-')}×`;
}

function payout(pays: unknown): string {
  return Array.isArray(pays) ? pays.join(':') : `${String(pays)}:1`;
}
