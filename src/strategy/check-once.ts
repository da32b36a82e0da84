// A strategy gives the same few answers on roll after roll, and a schema costs more than the roll.
import { isObject } from '../core/errors.js';

/** The keys and values of the objects that have passed, in order, with a branch where they differ. */
type Tree = Map<unknown, Tree>;

const OPEN = Symbol('{');
const CLOSE = Symbol('}');
const MOST_REMEMBERED = 1000;

/** The same check, which throws for bad input, but is spared a plain object like one that passed. */
export function checkOnce<Rest extends unknown[]>(
  check: (input: unknown, ...rest: Rest) => unknown,
) {
  const passed: Tree = new Map();
  let count = 0;
  return (input: unknown, ...rest: Rest): void => {
    if (follow(passed, input, find)) return;
    check(input, ...rest);
    if (++count % MOST_REMEMBERED === 0) passed.clear();
    follow(passed, input, grow);
  };
}

const find = (tree: Tree, word: unknown) => tree.get(word);

function grow(tree: Tree, word: unknown): Tree | undefined {
  return tree.get(word) ?? tree.set(word, new Map()).get(word);
}

/** Where a value ends in the tree. An array or an instance may hold more than its keys show. */
function follow(tree: Tree, value: unknown, step: typeof find): Tree | undefined {
  if (!isObject(value)) return step(tree, value);
  if (Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  let at = step(tree, OPEN);
  for (const key in value) {
    at &&= step(at, key);
    at &&= follow(at, value[key], step);
  }
  return at && step(at, CLOSE);
}
