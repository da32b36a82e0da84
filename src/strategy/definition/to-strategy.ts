import { fromParts } from '../parts.js';
import type { Strategy } from '../strategy.js';
import { sequencesOf } from './sequences.js';
import { stagedPart } from './staged-part.js';
import type { StrategyDefinition } from './types.js';

/** For a definition that keeps to the grammar. The built-in ones do, and so bundle no reader. */
export function toStrategy(definition: StrategyDefinition, unit: number): Strategy {
  return fromParts(sequencesOf(definition).map((stages) => stagedPart(stages, unit)));
}
