import { amountSchema, parse } from '../core/schema.js';
import { deepFreeze } from '../table/rules-schema.js';
import { defineStrategy } from './definition/define-strategy.js';
import type { StrategyDefinition } from './definition/types.js';
import { martingale, press } from './unbounded.js';
import type { Strategy } from './strategy.js';
import { WELL_KNOWN } from './well-known.js';

/** An entry of {@link strategies}. */
export interface BuiltInStrategy {
  /** One line. */
  readonly description: string;
  /** What it is made from, to copy and change. A strategy that counts without end has none. */
  readonly definition?: StrategyDefinition;
  /**
   * The strategy for a base unit, which counts as the table minimum where that is more.
   * @throws `CrapsError` `INVALID_ARGUMENT`
   */
  readonly create: (unit: number) => Strategy;
}

const readUnit = (unit: unknown) => parse(amountSchema, unit, 'INVALID_ARGUMENT', 'unit');

function fromFunction(description: string, create: (unit: number) => Strategy): BuiltInStrategy {
  return { description, create: (unit) => create(readUnit(unit)) };
}

function fromData(definition: StrategyDefinition): BuiltInStrategy {
  const create = (unit: number) => defineStrategy(definition, { unit: readUnit(unit) });
  return { description: definition.description ?? '', definition: deepFreeze(definition), create };
}

const defined = Object.entries(WELL_KNOWN).map(([name, definition]) => [
  name,
  fromData(definition),
]);

const registry = {
  ...(Object.fromEntries(defined) as Record<keyof typeof WELL_KNOWN, BuiltInStrategy>),
  press: fromFunction('Place 6 and 8, adding a unit to each when it wins', press),
  martingale: fromFunction(
    'Pass, doubled after each loss, and a unit again after a win',
    martingale,
  ),
};

/** The name of a built-in strategy. */
export type StrategyName = keyof typeof registry;

/**
 * The built-in strategies by name: `strategies['iron-cross'].create(5)`. Each fits its bets to the
 * rail and the limits. A bet that the house does not offer is rejected, and so reported.
 */
export const strategies: Readonly<Record<StrategyName, BuiltInStrategy>> = Object.freeze(registry);
