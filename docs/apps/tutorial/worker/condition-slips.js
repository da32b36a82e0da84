// Conditions that do not ask what they seem to. Each rule is one of those in slips.js.
import { isAny, isLiteral, plainText, split } from './phrases.js';

const EQUAL = ['===', '=='];
const UNEQUAL = ['!==', '!='];
/** What ends one side of an `&&` or an `||`. */
const EDGES = ['&&', '||', ';', ',', '?', ':', '=', '=>', '{', 'return'];

const STORES = 'One = stores a value. To compare two, write ===.';
const BACKWARDS = {
  '=!': 'JavaScript writes "is not" as !==, with the ! first.',
  '<>': 'JavaScript writes "is not" as !==.',
  '=<': 'JavaScript writes "at most" as <=, with the = last.',
  '=>': 'JavaScript writes "at least" as >=, with the = last.',
};

/** The condition of the `if`, `while` or `for` at this place, or no words. */
function conditionAt(words, at) {
  const [keyword, head] = [words[at], words[at + 1]];
  if (!isAny(head, '(')) return [];
  if (isAny(keyword, 'for')) return split(head.inside, ';')[1] ?? [];
  return isAny(keyword, 'if', 'while') ? head.inside : [];
}

/** `if (total = 7)`, `while (total =! 7)`, `if (balance => bet)`. */
function wrongOperator(words, at) {
  const condition = split(conditionAt(words, at), ',').at(-1);
  for (const [place, { text, line, inside }] of condition.entries()) {
    const [next, afterNext] = [condition[place + 1], condition[place + 2]];
    const backwards = BACKWARDS[text === '=>' ? text : text + next?.text];
    if (backwards) return { line, cause: backwards };
    // The result of a call may be stored and tested at once: `if (won = playGame())`.
    if (text === '=' && !isAny(afterNext, '(')) return { line, cause: STORES };
    const isBracketed = inside?.length === 3 && isAny(inside[1], '=') && isLiteral(inside[2]);
    if (isBracketed) return { line, cause: STORES };
  }
}

/** `return total = point;` */
function returnedStore(words, at) {
  const [keyword, name, mark, value, end] = words.slice(at, at + 5);
  const isStore = isAny(keyword, 'return') && isAny(mark, '=') && name.line === keyword.line;
  if (isStore && value && (!end || isAny(end, ';'))) return STORES;
}

/** `if (total === 2, 3, 12)` */
function listOfValues(words, at) {
  const [first, ...others] = split(conditionAt(words, at), ',');
  if (others.length > 0 && others.every(isValue)) return needsComparisons(comparisonOf(first));
}

/** `total === 7 || 11`, and `total === (7 || 11)`. */
function bareValue(words, at) {
  if (!isAny(words[at], '||', '&&')) return;
  const { left, right } = sidesOf(words, at);
  if (!isValue(right)) return;
  if (isValue(left) && left.length === at) return needsComparisons();
  const comparison = comparisonOf(left);
  if (comparison?.isEqual === isAny(words[at], '||')) return needsComparisons(comparison);
}

function needsComparisons({ isEqual = true } = {}) {
  const example = isEqual ? 'a === 1 || a === 2' : 'a !== 1 && a !== 2';
  return `A value by itself is compared with nothing. Write each comparison in full: ${example}.`;
}

/** `total !== point || total !== 7`, and `total === 7 && total === 11`. */
function wrongJoin(words, at) {
  if (!isAny(words[at], '||', '&&')) return;
  const isAnd = isAny(words[at], '&&');
  const { left, right, edges } = sidesOf(words, at);
  // An && beside it binds more tightly, and takes one of the sides away.
  if (!isAnd && edges.some((edge) => isAny(edge, '&&'))) return;
  const [one, other] = [comparisonOf(left), comparisonOf(right)];
  if (one?.isEqual !== isAnd || other?.isEqual !== isAnd) return;
  if (!one.subject || one.subject !== other.subject) return;
  if (!one.value || !other.value || one.value === other.value) return;
  const fact = `${one.subject} cannot be ${one.value} and ${other.value} at once`;
  return isAnd
    ? `This is never true, since ${fact}. For "one or the other", write || in place of &&.`
    : `This is always true, since ${fact}. For "neither", write && in place of ||.`;
}

const isValue = (words) =>
  words.length === 1 && isLiteral(words[0]) && !isAny(words[0], 'true', 'false');

function sidesOf(words, at) {
  const isInside = (word) => word && !isAny(word, ...EDGES);
  let [from, to] = [at, at + 1];
  while (isInside(words[from - 1])) from--;
  while (isInside(words[to])) to++;
  const [left, right] = [words.slice(from, at), words.slice(at + 1, to)];
  return { left, right, edges: [words[from - 1], words[to]] };
}

/** Reads `total === 7`, `7 === total` and `(total === 7)` alike. */
function comparisonOf(side) {
  const words = side.length === 1 && isAny(side[0], '(') ? side[0].inside : side;
  const at = words.findIndex((word) => isAny(word, ...EQUAL, ...UNEQUAL));
  if (at < 0) return undefined;
  const operands = [words.slice(0, at), words.slice(at + 1)];
  const [subject, value] = (isLiteral(words[0]) ? operands.reverse() : operands).map(plainText);
  return { subject, value, isEqual: isAny(words[at], ...EQUAL) };
}

export const CONDITION_SLIPS = [wrongOperator, returnedStore, listOfValues, bareValue, wrongJoin];
