// A stage as it is written, and what its amounts come to.
import { MAX_AMOUNT } from '../../core/money.js';
import { isDont } from '../../table/bets/line.js';
import type { OddsSpot } from '../../table/bets/odds.js';
import type { HouseRules } from '../../table/house-rules.js';
import { limitsOf, type Spot } from '../../table/spot.js';
import { stepOf } from '../../table/winnings.js';
import type { Path } from './mistake.js';
import type { Amount, Settings } from './types.js';
import { BET_WORDS, NUMBER_KEYS, type Follower } from './words.js';

export interface Quantity {
  readonly count: number;
  readonly isInUnits: boolean;
}

export interface StageBet extends Quantity {
  readonly spot: Spot;
  readonly path: Path;
  /** It is made only while the point calls for this spot. */
  readonly follows?: Follower | undefined;
  /** A list of amounts within the stage, of which this is the first. */
  readonly ladder?: readonly StageBet[];
}

/** Its settings include those of the parts around it. */
export interface WrittenStage {
  readonly bets: readonly StageBet[];
  readonly settings: Settings;
  readonly path: Path;
}

/** Some times the flat bet, unless they are an amount. */
export interface StageOdds {
  readonly spot: OddsSpot;
  readonly times: number;
  readonly amount?: Quantity;
}

/** What turns units into chips. */
export interface Purse {
  readonly rules: HouseRules;
  readonly unit: number;
}

export const countIn = (amount: Amount) => parseFloat(String(amount).replace(/[$,]/g, ''));

export function quantityIn(amount: Amount, { amounts }: Settings): Quantity {
  const text = String(amount);
  const isInUnits = text.includes('unit') || (amounts === 'units' && !text.includes('$'));
  return { count: countIn(text), isInUnits };
}

/** A unit is at least the minimum. It is rounded up, to pay in full. */
export function chipsOf(
  { count, isInUnits }: Quantity,
  spot: Spot,
  { rules, unit }: Purse,
): number {
  if (!isInUnits) return count;
  const { min } = spot.on ? rules.limits : limitsOf(spot, rules);
  const step = stepOf(spot, rules);
  // In floating point, 1.1 × 10 is a hair above 11.
  const steps = Math.ceil(count * Math.ceil(Math.max(unit, min) / step) * (1 - 1e-15));
  return Math.min(steps * step, MAX_AMOUNT);
}

/** What the settings ask for on one spot. A number's own odds outrank its group's. */
export function oddsOn(spot: OddsSpot, settings: Settings, odds = settings.odds ?? 0): StageOdds {
  const { on, number } = spot;
  if (typeof odds === 'object') {
    const byKey: Partial<Record<string, Settings['odds']>> = odds;
    const key =
      Object.keys(byKey).find((word) => BET_WORDS.get(word)?.kind === on) ??
      NUMBER_KEYS.findLast(([key, numbers]) => key in byKey && numbers.includes(number))?.[0];
    return oddsOn(spot, settings, byKey[key ?? ''] ?? 0);
  }
  if (odds === 'full') return { spot, times: Infinity };
  if (/\$|unit/.test(String(odds))) return { spot, times: 0, amount: quantityIn(odds, settings) };
  const [outer = 0, middle = outer, inner = outer] = String(odds).split('-').map(parseFloat);
  return { spot, times: [inner, middle][Math.abs(number - 7) - 1] ?? outer };
}

/** Whether `take down` names a don't bet, on the number that it has if it has one. */
export function isToComeDown({ kind, number }: Spot, { 'take down': words }: Settings): boolean {
  const [name = '', key] = words?.split(' on ') ?? [];
  const isNamed = name === "don't bets" ? isDont(kind) : BET_WORDS.get(name)?.kind === kind;
  const numbers = NUMBER_KEYS.find(([known]) => known === key)?.[1];
  return isNamed && (numbers?.includes(number ?? 0) ?? true);
}
