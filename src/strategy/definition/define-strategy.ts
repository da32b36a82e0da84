import * as z from 'zod/mini';
import { amountSchema, fields, parse } from '../../core/schema.js';
import { withHouseCheck } from '../house-check.js';
import type { Strategy } from '../strategy.js';
import { houseCheckOf, lineFinders } from './check-house.js';
import { readDefinition } from './read.js';
import { toStrategy } from './to-strategy.js';
import type { StrategyDefinition } from './types.js';

/** How a definition becomes a strategy. */
export interface DefinitionOptions {
  /** What one unit is, where an amount is in units: 10 by default, and at least the minimum. */
  readonly unit?: number | undefined;
}

/** A strategy that was made from data, with that data in the grammar's own spelling. */
export type DefinedStrategy = Strategy & { readonly definition: StrategyDefinition };

const optionsSchema = fields({ unit: z._default(amountSchema, 10) });

/**
 * A strategy from plain data. Nothing in it is evaluated, so it may be a stranger's.
 * @param options `{ unit }`: what one unit is, 10 by default.
 * @throws `CrapsError` `INVALID_STRATEGY`, with the place and what is allowed there.
 */
export function defineStrategy(
  definition: StrategyDefinition,
  options: DefinitionOptions = {},
): DefinedStrategy {
  const { unit } = parse(optionsSchema, options, 'INVALID_ARGUMENT', 'options');
  const checked = readDefinition(definition);
  const lineOf = lineFinders.get(definition);
  if (lineOf) lineFinders.set(checked, lineOf);
  const strategy = withHouseCheck(toStrategy(checked, unit), houseCheckOf(checked, unit));
  return Object.assign(strategy, { definition: checked });
}
