import type { BetAction } from '../../table/actions.js';
import { checkHouse } from '../house-check.js';
import { memoryOf, withParts, type Part, type PartsMemory } from '../parts.js';
import { tableAfter, type Strategy } from '../strategy.js';
import { sequencesOf } from './sequences.js';
import { spotsApart } from './size.js';
import { stagedPart } from './staged-part.js';
import type { StrategyDefinition } from './types.js';

/** For a definition that keeps to the grammar. The built-in ones do, and so bundle no reader. */
export function toStrategy(definition: StrategyDefinition, unit: number): Strategy {
  return fromParts(
    sequencesOf(definition).flatMap((stages) =>
      spotsApart(stages).map((spots) => stagedPart(stages, spots, unit)),
    ),
  );
}

function fromParts(parts: readonly Part[]): Strategy {
  const strategy: Strategy = (table, player, memory) => {
    checkHouse(strategy, table.rules);
    const known = memory as PartsMemory;
    const isNewShooter =
      table.events.at(-1)?.type === 'sevenOut' || table.shooter > (known?.shooter ?? Infinity);
    const actions: BetAction[] = [];
    const progress = parts.map((part, at) => {
      const turn = part.turn(table, player, known?.progress?.[at] ?? null, isNewShooter);
      actions.push(...turn.actions);
      if (at < parts.length - 1) [table, player] = tableAfter(table, player, turn.actions);
      return turn.progress;
    });
    const next = memoryOf(progress, table.shooter);
    return (next ?? known) ? { actions, memory: next } : actions;
  };
  return withParts(strategy, parts);
}
