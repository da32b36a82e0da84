// Dollars and multiples of odds are bet as written, so a house that can never take one is refused.
import { CrapsError } from '../../core/errors.js';
import { isFlat } from '../../table/bets/line.js';
import { oddsMultiple } from '../../table/bets/odds.js';
import { lowerName } from '../../table/bet-words.js';
import type { HouseRules } from '../../table/house-rules.js';
import { pointsOf } from '../../table/points.js';
import { isOffered, limitsOf } from '../../table/spot.js';
import { stepOf } from '../../table/winnings.js';
import { dollars } from '../../text/numbers.js';
import { mistake, type Path } from './mistake.js';
import { raisesBets, type Stage } from './moves.js';
import { sequencesOf } from './sequences.js';
import { chipsOf, oddsOn, type Purse, type StageBet } from './stage.js';
import type { StrategyDefinition } from './types.js';
import { leastFor } from './written-bets.js';

/** For the definitions that were read from a file. */
export const lineFinders = new WeakMap<object, (path: Path) => number>();

/** A function that throws for a house that cannot take the definition as it is written. */
export function houseCheckOf(
  definition: StrategyDefinition,
  unit: number,
): (rules: HouseRules) => void {
  const sequences = sequencesOf(definition);
  const valueAt = (path: Path) =>
    path.reduce<unknown>(
      (outer, key) => (outer as Record<PropertyKey, unknown> | undefined)?.[key],
      definition,
    );

  function refuse(path: Path, complaint: string | null): void {
    if (complaint === null) return;
    const error = mistake(path, complaint);
    const line = lineFinders.get(definition)?.(path);
    throw line ? new CrapsError(error.code, `line ${line}: ${error.message}`) : error;
  }

  /** A setting is written in its stage, or in the nearest part around that. */
  function pathOf(setting: string, path: Path): Path {
    const here = [...path, setting];
    return path.length === 0 || valueAt(here) !== undefined
      ? here
      : pathOf(setting, path.slice(0, -1));
  }

  return (rules) => {
    for (const stages of sequences) {
      // A flat bet keeps its number through later stages, whose odds then stand behind it.
      const flats = stages
        .flatMap(rungsOf)
        .filter(({ spot }) => isFlat(spot.kind) && isOffered(spot, rules));
      for (const stage of stages) {
        for (const bet of rungsOf(stage))
          refuse(bet.path, outsideLimits(bet, valueAt(bet.path), rules));
        const complaint = overOddsLimit(stage, flats, { rules, unit });
        if (complaint) refuse(pathOf('odds', stage.path), complaint);
      }
    }
  };
}

const rungsOf = ({ bets }: Stage) => bets.flatMap((bet) => bet.ladder ?? bet);

function outsideLimits(bet: StageBet, written: unknown, rules: HouseRules): string | null {
  const { spot, count } = bet;
  if (bet.isInUnits || count === 0 || !isOffered(spot, rules)) return null;
  const limits = limitsOf(spot, rules);
  const { min, max } = limits;
  if (count >= min && count <= max) return null;

  const isLow = count < min;
  const step = stepOf(spot, rules);
  const proper = step * (isLow ? Math.ceil(min / step) : Math.floor(max / step));
  let mended = dollars(proper >= min && proper <= max ? proper : isLow ? min : max);
  const [, group] = /^\S+ (inside|outside|across)$/.exec(String(written)) ?? [];
  if (group) {
    // A dealer's set has $5 on a number for each $6 on the 6 and 8.
    const [fewest, most] = [Math.ceil(min / 5), Math.floor(max / (group === 'outside' ? 5 : 6))];
    mended =
      fewest > most
        ? `${mended} on that number`
        : `${dollars((isLow ? fewest : most) * leastFor(group))} ${group}`;
  }
  const name = isLow ? 'minimum' : 'maximum';
  const limit = limits === rules.propLimits ? `${name} for propositions` : `table ${name}`;
  const rule = `${isLow ? 'under' : 'over'} the ${limit} of ${dollars(isLow ? min : max)}`;
  return `bets ${dollars(count)} on ${lowerName(spot)}, ${rule}: write ${mended}, or ${isLow ? 'lower' : 'raise'} the ${name}`;
}

/** Odds in dollars must fit behind the largest of their flat bets, unless presses make that larger. */
function overOddsLimit(
  { settings, stages }: Stage,
  flats: readonly StageBet[],
  purse: Purse,
): string | null {
  const { rules } = purse;
  for (const { kind: on, number: only } of flats.map(({ spot }) => spot)) {
    if (!isFlat(on)) continue;
    for (const number of only === undefined ? pointsOf(rules) : [only]) {
      const spot = { kind: 'odds', on, number } as const;
      const [{ times, amount }, most] = [oddsOn(spot, settings), oddsMultiple(spot, rules)];
      const refusal = (asked: string, mended: string) =>
        `asks for ${asked} as ${lowerName(spot)}, where the house allows ${most ? `${most}x` : 'none'}: write ${mended}, or raise the odds limit`;
      if (times > most && times < Infinity) return refusal(`${times}x`, 'full');
      if (!amount || amount.isInUnits || (most > 0 && stages.some(raisesBets))) continue;
      const behind = flats.filter((flat) => flat.spot.kind === on && flat.spot.number === only);
      const limit = Math.floor(
        most * Math.max(...behind.map((flat) => chipsOf(flat, flat.spot, purse))),
      );
      if (amount.count <= limit) continue;
      return refusal(dollars(amount.count), most ? `${dollars(limit)} or full` : 'full');
    }
  }
  return null;
}
