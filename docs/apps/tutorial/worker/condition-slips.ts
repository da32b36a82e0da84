// Conditions that do not ask what they seem to.
import type { AnyNode } from 'acorn';
import { is, type NodeOf, rule, type Tree } from './tree.ts';

export const STORES = 'One = stores a value. To compare two, write ===.';
export const ELSE_IF = 'To test another condition, write else if (…), as two words.';

/** Whether an `if` or a loop takes this node as true or false. */
export function isCondition(node: AnyNode, tree: Tree): boolean {
  const parent = tree.parentOf(node);
  if (is(parent, 'LogicalExpression', 'UnaryExpression')) return isCondition(parent, tree);
  return (
    is(parent, 'IfStatement', 'WhileStatement', 'DoWhileStatement', 'ForStatement') &&
    parent.test === node
  );
}

const isValue = (node: AnyNode) => is(node, 'Literal') && typeof node.value !== 'boolean';

/** Reads `total === 7` and `7 === total` alike. */
export function comparisonOf(node: AnyNode | undefined, { textOf }: Tree) {
  if (!is(node, 'BinaryExpression') || !/^[=!]=/.test(node.operator)) return undefined;
  const { left, right, operator } = node;
  const [subject, value] = is(left, 'Literal') ? [right, left] : [left, right];
  return { subject: textOf(subject), value: textOf(value), isEqual: operator.startsWith('=') };
}

/** What stands just left of an `&&` or an `||`, in a row of them. */
const leftOf = ({ left, operator }: NodeOf<'LogicalExpression'>) =>
  is(left, 'LogicalExpression') && left.operator === operator ? left.right : left;

function needsComparisons({ isEqual } = { isEqual: true }): string {
  const example = isEqual ? 'a === 1 || a === 2' : 'a !== 1 && a !== 2';
  return `A value by itself is compared with nothing. Write each comparison in full: ${example}.`;
}

export const CONDITION_SLIPS = [
  // `if (total = 7)`, `while (total =! 7)`, `return total = point`
  rule('AssignmentExpression', (node, tree) => {
    const isTested = isCondition(node, tree) || is(tree.parentOf(node), 'ReturnStatement');
    if (!isTested || node.operator !== '=') return false;
    if (tree.textOf(node).includes('=!'))
      return 'JavaScript writes "is not" as !==, with the ! first.';
    // The result of a call may be stored and tested at once: `if (won = playGame())`.
    return !is(node.right, 'CallExpression') && STORES;
  }),

  // `if (balance => bet)`
  rule(
    'ArrowFunctionExpression',
    (node, tree) =>
      isCondition(node, tree) && 'JavaScript writes "at least" as >=, with the = last.',
  ),

  // `if (total === 2, 3, 12)`
  rule('SequenceExpression', (node, tree) => {
    const [first, ...others] = node.expressions;
    const isList = isCondition(node, tree) && others.every(isValue);
    return isList && needsComparisons(comparisonOf(first, tree));
  }),

  // `total === (7 || 11)`, `total === (2, 3, 12)`, `total === [7, 11]`, `total === 7 | 11`
  rule('BinaryExpression', (node, tree) => {
    if (node.operator === '|' && isValue(node.right)) return needsComparisons();
    const comparison = comparisonOf(node, tree);
    const isList = is(node.right, 'LogicalExpression', 'SequenceExpression', 'ArrayExpression');
    return isList && comparison && needsComparisons(comparison);
  }),

  // `total === 7 || 11`
  rule('LogicalExpression', (node, tree) => {
    const comparison = comparisonOf(leftOf(node), tree);
    const fitsJoin = comparison?.isEqual === (node.operator === '||');
    return fitsJoin && isValue(node.right) && needsComparisons(comparison);
  }),

  // `total !== point || total !== 7`, `total === 7 && total === 11`
  rule('LogicalExpression', (node, tree) => {
    const isAnd = node.operator === '&&';
    const [one, other] = [comparisonOf(leftOf(node), tree), comparisonOf(node.right, tree)];
    if (one?.isEqual !== isAnd || other?.isEqual !== isAnd || one.value === other.value)
      return false;
    // A call may give another value each time.
    if (one.subject !== other.subject || one.subject.includes('(')) return false;
    const fact = `${one.subject} cannot be ${one.value} and ${other.value} at once`;
    return isAnd
      ? `This is never true, since ${fact}. For "one or the other", write || in place of &&.`
      : `This is always true, since ${fact}. For "neither", write && in place of ||.`;
  }),
];
