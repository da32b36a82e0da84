import { amountSchema, parse } from '../core/schema.js';
import { mapValues } from '../stats/map-values.js';
import { deepFreeze } from '../table/rules-schema.js';
import { toStrategy } from './definition/to-strategy.js';
import type { StrategyDefinition } from './definition/types.js';
import type { Strategy } from './strategy.js';
import { WELL_KNOWN, type Source } from './well-known.js';

/** An entry of {@link strategies}. */
export interface BuiltInStrategy {
  /** One line. */
  readonly description: string;
  /** What it is made from, to copy and change. Only `press`, a function, has none. */
  readonly definition?: StrategyDefinition;
  /**
   * The strategy for a base unit, which counts as the table minimum where that is more.
   * @throws `CrapsError` `INVALID_ARGUMENT`
   */
  readonly create: (unit: number) => Strategy;
}

const readUnit = (unit: unknown) => parse(amountSchema, unit, 'INVALID_ARGUMENT', 'unit');

function toEntry(source: Source): BuiltInStrategy {
  const { description } = source;
  if ('create' in source) return { description, create: (unit) => source.create(readUnit(unit)) };
  const create = (unit: number) => toStrategy(source, readUnit(unit));
  return { description, definition: deepFreeze(source), create };
}

/** The name of a built-in strategy. */
export type StrategyName = keyof typeof WELL_KNOWN;

/**
 * The built-in strategies by name: `strategies['iron-cross'].create(5)`. Each fits its bets to the
 * rail and the limits. A bet that the house does not offer is rejected, and so reported.
 */
export const strategies: Readonly<Record<StrategyName, BuiltInStrategy>> = Object.freeze(
  mapValues(WELL_KNOWN, toEntry),
);
