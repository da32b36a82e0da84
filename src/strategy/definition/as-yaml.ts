import { Document, isCollection, isSeq, visit } from 'yaml';
import type { StrategyDefinition } from './types.js';

/** A definition as a player would write it: a line for each bet, and numbers without quotes. */
export function asYaml(definition: StrategyDefinition): string {
  const document = new Document(definition, { aliasDuplicateObjects: false });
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
