import { Document, isCollection, isSeq, visit } from 'yaml';
import { refuseOptions } from '../../core/options.js';
import { readDefinition } from './read.js';
import type { StrategyDefinition } from './types.js';

/**
 * The text of a strategy file, as a player would write it, which `parseStrategy` reads back.
 * @throws `CrapsError` `INVALID_STRATEGY` for a word or a value that a file cannot hold.
 */
export function formatStrategy(definition: StrategyDefinition): string {
  refuseOptions('formatStrategy', arguments, 1);
  const document = new Document(readDefinition(definition), { aliasDuplicateObjects: false });
  visit(document, {
    Scalar(role, node) {
      if (role === 'key' && /^\d+$/.test(String(node.value))) node.value = Number(node.value);
    },
    Pair(_, { value }) {
      if (!isCollection(value)) return;
      const holdsStages = isSeq(value) && value.items.some((item) => isCollection(item));
      value.flow = !holdsStages;
    },
  });
  return document.toString({ lineWidth: 0 });
}
