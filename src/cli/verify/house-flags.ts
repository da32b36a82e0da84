// Says how to give the command the rules of an engine's house.
import { isDeepStrictEqual } from 'node:util';
import type { HouseRules } from '../../table/house-rules.js';
import { readRules } from '../../table/rules-schema.js';

/** The flags that turn the `given` rule into that of the `house`, or false if none can. */
type Flags = (house: HouseRules, given: HouseRules) => (string | false)[];

const FLAGS: Partial<Record<keyof HouseRules, Flags>> = {
  variant: ({ variant }) => [variant === 'crapless' && '--crapless'],
  barred: ({ barred }) => [`--barred ${barred}`],
  vigPercent: ({ vigPercent }) => [`--vig-percent ${vigPercent}`],
  vigOnWin: ({ vigOnWin }) => [vigOnWin && '--vig-on-win'],
  vigRounding: ({ vigRounding }) => [`--vig-rounding ${vigRounding}`],
  maxPayout: ({ maxPayout }) => [maxPayout !== null && `--max-payout ${maxPayout}`],
  field: ({ field }, given) =>
    ([2, 12] as const)
      .filter((total) => !isDeepStrictEqual(field[total], given.field[total]))
      .map((total) => typeof field[total] === 'number' && `--field-${total} ${field[total]}`),
};

/** It follows the verdict's last line, which has the house's rules as JSON. */
export function howToGive(house: HouseRules, given: HouseRules): string {
  const flags = (Object.keys(house) as (keyof HouseRules)[])
    .filter((rule) => !isDeepStrictEqual(house[rule], given[rule]))
    .flatMap<string | false>((rule) => FLAGS[rule]?.(house, given) ?? false);
  if (flags.every(Boolean)) return `To do so, add: ${flags.join(' ')}`;
  const how = isDeepStrictEqual(given, readRules()) ? 'add' : 'replace your house rules with';
  return `To do so, save that as house.json, and ${how}: --rules house.json`;
}
