// Loads the reader's code as a file of its own, so that the browser knows its lines.
import { whole } from '../../shared/numbers.ts';
import type { Outcome } from '../outcome.ts';
import { $turn, EndlessLoop, guardLoops, MOST_TURNS, resetTurns } from './loop-guard.ts';
import { findSlips } from './slips.ts';
import { explainSyntax } from './syntax.ts';
import { readTree, type Tree } from './tree.ts';

const MOST_PRINTED = 20;
const LONGEST_LINE = 300;
const FILE = 'your-code.js';
/** A browser that does not heed `sourceURL` names the file by its address. */
const PLACE_IN_STACK = /(?:your-code\.js|data:text\S*):(\d+):\d+/g;

/** A fault that has its words already. */
export class Problem extends Error {
  constructor(readonly outcome: Outcome) {
    super(outcome.title);
  }
}

export interface Program {
  readonly tree: Tree;
  /** Runs the code afresh, with these `given` names, and gives a way to what it defines. */
  readonly start: (given?: object) => (name: string) => (...values: unknown[]) => unknown;
  /** A verifier calls the code thousands of times, so `console.log` counts only inside `run`. */
  readonly listenTo: <Result>(run: () => Result) => Result;
}

type Loaded = (given: object) => Record<string, unknown>;

/**
 * Has `judge` try code that must define `names`, and may use `givenNames`. A wrong answer also gets
 * the slips that may explain it: code that works is left in peace, however it is written.
 */
export async function judgeCode(
  code: string,
  names: readonly string[],
  givenNames: readonly string[],
  judge: (program: Program) => Outcome | Promise<Outcome>,
): Promise<Outcome> {
  let tree: Tree;
  try {
    tree = readTree(code);
  } catch (error) {
    return explainSyntax(code, error);
  }
  const loaded = await load(tree, names, ['$turn', 'console', ...givenNames]);
  const { printed, console, listenTo } = createLog();

  function start(given = {}) {
    resetTurns();
    const own = loaded({ ...given, $turn, console });
    const missing = names.find((name) => typeof own[name] !== 'function');
    if (!missing) return (name: string) => own[name] as (...values: unknown[]) => unknown;
    const advice = `The page looks for it by that name, capitals and all. "Start again" brings back the outline.`;
    throw new Problem({ title: `Your code does not define ${missing}`, advice });
  }

  let outcome: Outcome;
  try {
    outcome = await judge({ tree, start, listenTo });
  } catch (error) {
    outcome = problemOf(error);
  }
  return { ...outcome, printed, slips: outcome.ok ? [] : findSlips(tree, outcome) };
}

async function load(tree: Tree, names: readonly string[], given: readonly string[]) {
  const own = names.map((name) => `${name}: typeof ${name} === 'function' && ${name}`);
  // The inner function lets the reader define a given name anew.
  const source = `export default ({ ${given.join()} }) => (() => { ${guardLoops(tree)}
    ;return { ${own.join()} }; })();
//# sourceURL=${FILE}`;
  const address = `data:text/javascript,${encodeURIComponent(source)}`;
  return ((await import(/* @vite-ignore */ address)) as { default: Loaded }).default;
}

function createLog() {
  const printed: string[] = [];
  let isListening = false;
  function log(...values: unknown[]) {
    if (!isListening || printed.length > MOST_PRINTED) return;
    printed.push(printed.length === MOST_PRINTED ? '…' : cut(values.map(describe).join(' ')));
  }
  function listenTo<Result>(run: () => Result): Result {
    isListening = true;
    try {
      return run();
    } finally {
      isListening = false;
    }
  }
  return { printed, console: { ...console, log }, listenTo };
}

const cut = (text: string) => text.slice(0, LONGEST_LINE);

export function describe(value: unknown): string {
  if (typeof value === 'function') return 'a function';
  const isData = typeof value === 'object' && !(value instanceof Error);
  const text: (value: unknown) => string = isData ? JSON.stringify : String;
  try {
    return text(value);
  } catch {
    return 'an object';
  }
}

/** The reader's lines that were running when an error arose, the innermost first. */
export function linesOf(error: unknown): number[] {
  const stack = error instanceof Error ? String(error.stack) : '';
  return Array.from(stack.matchAll(PLACE_IN_STACK), ([, line]) => Number(line));
}

/** The outcome of code that threw. */
export function problemOf(error: unknown): Outcome {
  if (error instanceof Problem) return error.outcome;
  if (error instanceof EndlessLoop) {
    const advice = `It was stopped after ${whole(MOST_TURNS)} turns. Something inside a loop must change what its condition tests.`;
    return { title: error.message, line: error.line, advice };
  }
  const [line] = linesOf(error);
  const title = line ? `An error on line ${line}` : 'Your code threw an error';
  return { title, line, message: cut(describe(error)) };
}
