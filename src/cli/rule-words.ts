// House rules in a player's words, which are those of a strategy file: read, and said back.
import { isDeepStrictEqual } from 'node:util';
import { InvalidArgumentError } from 'commander';
import { isObject, quote } from '../core/errors.js';
import { isWhole } from '../core/roll.js';
import { listOf } from '../core/schema.js';
import { BET_WORDS } from '../strategy/definition/words.js';
import { KINDS } from '../table/bets/index.js';
import type { HouseRules } from '../table/house-rules.js';
import { pointsOf, type TablePoint } from '../table/points.js';
import { layingToWin, MAX_ODDS, readRules } from '../table/rules-schema.js';
import { dollars } from '../text/numbers.js';
import { doubtAboutMultiple, readMultiples } from '../text/odds.js';

type Kind = (typeof KINDS)[number];

function wordForKind(kind: Kind): string {
  return [...BET_WORDS].find(([, word]) => word.kind === kind)?.[0] ?? kind;
}

/** "don't pass", `dontPass` and "dont-pass" are one, and so are "hardway" and "hardways". */
const lettersOf = (word: string) =>
  word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^a-z\d]|s+\s*$/g, '');

export const kindFor = (word: string) => KINDS.find((kind) => lettersOf(kind) === lettersOf(word));

/** The kinds in a list such as "fire, hop", after those that the same flag gave earlier. */
export function parseKinds(list: string, earlier: readonly Kind[] = []): Kind[] {
  const kinds = list.split(',').map((word) => {
    const kind = kindFor(word);
    if (kind) return kind;
    const allowed = listOf(KINDS.map(wordForKind));
    throw new InvalidArgumentError(`${quote(word.trim())} is not one of ${allowed}.`);
  });
  return [...new Set([...earlier, ...kinds])];
}

/** A house's most odds, or as text what is wrong with them. */
export function parseOdds(text: string) {
  const times = readMultiples(text);
  if (!times?.every((multiple) => isWhole(multiple, 0, MAX_ODDS))) {
    return `must be a whole number from 0 to ${MAX_ODDS}, or three of them as in 3-4-5`;
  }
  const [outer = 0, middle, inner] = times;
  if (times.length === 1) return doubtAboutMultiple(text) ?? outer;
  return { 4: outer, 5: middle, 6: inner, 8: inner, 9: middle, 10: outer };
}

/** The rules that have flags. Others go by their path in a rules file. */
const WORDS: Readonly<Record<string, (value: unknown, rules: HouseRules) => string>> = {
  variant: (variant) => String(variant),
  'limits.min': (min) => `${dollars(Number(min))} minimum`,
  'limits.max': (max) => `${dollars(Number(max))} maximum`,
  'propLimits.min': (min) => `${dollars(Number(min))} minimum on propositions`,
  odds: (times, rules) => `${multiples(times, rules)} odds`,
  layOdds: (times, rules) => `${multiples(times, rules)} lay odds`,
  'field.2': (pays) => `field pays ${payout(pays)} on 2`,
  'field.12': (pays) => `field pays ${payout(pays)} on 12`,
  barred: (total) => `bar ${String(total)}`,
  vigPercent: (percent) => `${String(percent)}% vig`,
  vigOnWin: () => 'vig on the win',
  vigRounding: (way) => `vig rounded ${String(way)}`,
  maxPayout: (most) => `${dollars(Number(most))} maximum payout`,
  notOffered: (_, { notOffered }) => `no ${listOf(notOffered.map(wordForKind))} bets`,
};

/** "standard", or the house rules that are not: "$10 minimum, 2× odds" */
export function describeRules(rules: HouseRules): string {
  const { variant, limits, odds } = rules;
  // What follows from other flags, such as the lay odds, is not worth naming again.
  const usual = {
    ...readRules({ variant, limits, propLimits: { min: 1 }, layOdds: layingToWin(odds) }),
    variant: 'standard',
    limits: readRules().limits,
  };
  return changes(rules, '', rules, usual).join(', ') || variant;
}

function changes(rules: HouseRules, path: string, value: unknown, usual: unknown): string[] {
  if (isDeepStrictEqual(value, usual)) return [];
  const words = WORDS[path];
  if (words) return [words(value, rules)];
  if (!isObject(value) || Array.isArray(value))
    return [`${path} ${[value].flat().map(String).join(':')}`];
  return Object.entries(value).flatMap(([key, part]) =>
    changes(rules, path ? `${path}.${key}` : key, part, (usual as typeof value)[key]),
  );
}

/** "10×", "1-2-3×" where 10, 9 and 8 mirror 4, 5 and 6, or else each point's own. */
function multiples(byPoint: unknown, rules: HouseRules): string {
  const odds = byPoint as HouseRules['odds'];
  const points = pointsOf(rules);
  if (points.every((point) => odds[point] === odds[4])) return `${odds[4]}×`;
  const isMirrored = points.every((point) => odds[point] === odds[(14 - point) as TablePoint]);
  if (!isMirrored) return `(${points.map((point) => `${odds[point]}× on ${point}`).join(', ')})`;
  return `${points.flatMap((point) => (point < 7 ? [odds[point]] : [])).join('-')}×`;
}

function payout(pays: unknown): string {
  return Array.isArray(pays) ? pays.join(':') : `${String(pays)}:1`;
}
