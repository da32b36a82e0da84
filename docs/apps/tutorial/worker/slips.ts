// A beginner's slips: valid JavaScript that means something else.
import type { AnyNode } from 'acorn';
import type { Outcome, Slip } from '../outcome.ts';
import { CONDITION_SLIPS, ELSE_IF } from './condition-slips.ts';
import { NAME_SLIPS, undefinedName } from './name-slips.ts';
import { is, LOOPS, rule, type Tree } from './tree.ts';

const MOST_SLIPS = 3;

/** The first few slips in code that has failed in this way. */
export function findSlips(tree: Tree, { message = '', line }: Partial<Outcome>): Slip[] {
  const rules = [
    ...CONDITION_SLIPS,
    ...NAME_SLIPS,
    ...STATEMENT_SLIPS,
    undefinedName(message, line),
  ];
  if (message.includes('too many rolls')) rules.push(wastedRolls());
  const slips = rules.flatMap((find) => find(tree)).sort((a, b) => a.line - b.line);
  const distinct = new Map(slips.map((slip) => [JSON.stringify(slip), slip]));
  return [...distinct.values()].slice(0, MOST_SLIPS);
}

/** The statement after this one, in the same block. */
function nextAfter(node: AnyNode, { parentOf }: Tree): AnyNode | undefined {
  const block = parentOf(node);
  return is(block, 'BlockStatement')
    ? block.body.find(({ start }) => start >= node.end)
    : undefined;
}

const STATEMENT_SLIPS = [
  // `while (…);`, `if (…);`, `for (…);`, `else;`
  rule('EmptyStatement', (node, tree) => {
    const owner = tree.parentOf(node);
    const advise = (head: string, effect: string) =>
      `The ; after ${head} ends it there, so what follows ${effect}. Take the ; out.`;
    if (is(owner, 'IfStatement')) {
      return advise(owner.alternate === node ? 'else' : 'if (…)', 'runs in any case');
    }
    if (!is(owner, 'WhileStatement', 'ForStatement')) return false;
    // A loop may do all its work in its head: `while ((total = roll()) !== 7);`
    const hasCall = tree.all('CallExpression').some((call) => tree.around(call).includes(owner));
    if (hasCall && !is(nextAfter(owner, tree), 'BlockStatement')) return false;
    return advise(is(owner, 'ForStatement') ? 'for (…)' : 'while (…)', 'is not repeated');
  }),

  // `return`, with its value on the next line
  rule('ReturnStatement', (node, tree) => {
    if (tree.textOf(node) !== 'return') return false;
    // After `if (…) return`, only a bare value is no statement of its own.
    const owner = tree.parentOf(node);
    const afterIf = is(owner, 'IfStatement') ? nextAfter(owner, tree) : undefined;
    const isValue = is(afterIf, 'ExpressionStatement') && is(afterIf.expression, 'Literal');
    const cause = 'A return at the end of a line returns nothing. Put its value on the same line.';
    return (isValue || is(nextAfter(node, tree), 'ExpressionStatement', 'BlockStatement')) && cause;
  }),

  // `total === roll();`, `balance + stake;`, and `else (total === 2)` above its block
  rule('ExpressionStatement', (node, { parentOf, textOf }) => {
    if (!is(node.expression, 'BinaryExpression')) return false;
    if (is(parentOf(node), 'IfStatement') && textOf(node).startsWith('(')) return ELSE_IF;
    const { operator } = node.expression;
    const cure = operator.startsWith('==') ? 'a single =' : `${operator}=`;
    return (
      /^(==|[+-])/.test(operator) &&
      `${operator} works out a value, and changes nothing. To store one, write ${cure}.`
    );
  }),

  // `balance =+ stake`
  rule('AssignmentExpression', ({ right: { start } }, { code }) => {
    const [, sign] = /^=([+-])\s/.exec(code.slice(start - 1, start + 2)) ?? [];
    return sign && `=${sign} replaces the old value. To change it by an amount, write ${sign}=.`;
  }),

  // `playGame();` in or under the reader's own playGame
  rule('CallExpression', (node, { all, textOf }) => {
    const [, name] = /^(playGame|playSession)\(\)$/.exec(textOf(node)) ?? [];
    const isOwn = name && all('FunctionDeclaration').some(({ id }) => id?.name === name);
    return isOwn && `The page calls ${name} itself, and hands it the dice. Take this call out.`;
  }),
];

/** Calls that use up rolls, such as `nextRoll()[0] + nextRoll()[1]`, or a lone `roll();`. */
function wastedRolls() {
  const turns = new Set<AnyNode | undefined>();
  return rule('CallExpression', (node, tree) => {
    const name = tree.textOf(node.callee);
    if (!['roll', 'nextRoll', 'playGame'].includes(name)) return false;
    const outer = tree.around(node);
    const [parent] = outer;
    if (is(parent, 'ExpressionStatement'))
      return `What ${name} gives is thrown away. Store it with =.`;
    if (
      name === 'nextRoll' &&
      is(parent, 'AssignmentExpression') &&
      is(parent.left, 'Identifier')
    ) {
      return 'nextRoll() gives two faces, and not their total. roll() adds them up.';
    }
    // One throw is due in each turn of a loop, in each helper, or else in each statement.
    const [helper, main] = outer.filter(({ type }) => type.includes('Function'));
    const turn =
      outer.find((each) => is(each, ...LOOPS) || (main && each === helper)) ??
      outer.find(({ type }) => /Statement|Declaration/.test(type));
    if (is(turn, 'ForStatement') && turn.init && outer.includes(turn.init)) return false;
    const isSecond = turns.has(turn);
    turns.add(turn);
    const effect = name === 'playGame' ? 'plays a new game' : 'throws both dice anew';
    return (
      isSecond &&
      `Each call of ${name} ${effect}, and this is a second one. Call it once, and store what it gives.`
    );
  });
}
