// Loads the reader's code as a script of its own, so that the browser knows its lines.
import { EndlessLoop, guardLoops, MOST_TURNS } from './loop-guard.js';
import { explainSyntax } from './syntax.js';

const MOST_PRINTED = 20;
const LONGEST_LINE = 300;

/** What the reader's code has logged while the page was listening. */
export const printed = [];
let listening = false;
let scriptUrl;
let lastError;

// `reportError` is the one way to ask any browser where an error arose.
self.addEventListener('error', (event) => {
  event.preventDefault();
  lastError = event;
});

console.log = (...values) => {
  if (!listening || printed.length > MOST_PRINTED) return;
  const line = printed.length === MOST_PRINTED ? '…' : values.map(describe).join(' ');
  printed.push(line.slice(0, LONGEST_LINE));
};

function describe(value) {
  try {
    return typeof value === 'object' ? JSON.stringify(value) : String(value);
  } catch {
    return 'an object';
  }
}

/** A verifier calls the code thousands of times, so `console.log` counts only inside `run`. */
export function listenTo(run) {
  listening = true;
  try {
    return run();
  } finally {
    listening = false;
  }
}

/** The reader's line on which an error arose, if it was on one. */
export function lineOf(error) {
  if (error instanceof EndlessLoop) return error.line;
  if (!(error instanceof Error)) return undefined;
  const inStack = String(error.stack).split(`${scriptUrl}:`)[1];
  if (inStack) return parseInt(inStack, 10);
  self.reportError(error);
  return lastError?.filename === scriptUrl ? lastError.lineno : undefined;
}

/** The outcome of code that threw. */
export function explainThrown(error) {
  const line = lineOf(error);
  if (error instanceof EndlessLoop) {
    const turns = MOST_TURNS.toLocaleString('en-US');
    const advice = `It was stopped after ${turns} turns. Something inside a loop must change what its condition tests.`;
    return { title: `The loop on line ${line} does not end`, line, advice };
  }
  const title = line ? `An error on line ${line}` : 'Your code threw an error';
  return { title, line, message: wordsOf(error) };
}

function wordsOf(error) {
  const words = error instanceof Error ? `${error.name}: ${error.message}` : describe(error);
  return words.replace(/Failed to execute 'importScripts' on '\w+': /, '').slice(0, LONGEST_LINE);
}

function parses(code) {
  try {
    return Boolean(new Function(code));
  } catch {
    return false;
  }
}

/**
 * Runs the code, and gives `{ own }`, the functions or classes with these names, or else
 * `{ problem }`, an outcome to show.
 */
export function load(code, names) {
  const guarded = guardLoops(code);
  const source = parses(code) && parses(guarded) ? guarded : code;
  scriptUrl = URL.createObjectURL(
    new Blob([`'use strict';${source}`], { type: 'text/javascript;charset=utf-8' }),
  );
  try {
    listenTo(() => self.importScripts(scriptUrl));
  } catch (error) {
    const isUnread = error instanceof SyntaxError && !String(error.stack).includes(scriptUrl);
    return { problem: isUnread ? explainUnread(error, code) : explainThrown(error) };
  }
  // A top-level `const` or `class` is no property of `self`.
  const find = (name) => new Function(`return typeof ${name} === 'function' && ${name}`)();
  const missing = names.find((name) => !find(name));
  if (!missing) return { own: Object.fromEntries(names.map((name) => [name, find(name)])) };
  const advice = `The page looks for it by that name, capitals and all. "Start again" brings back the outline.`;
  return { problem: { title: `Your code does not define ${missing}`, advice } };
}

function explainUnread(error, code) {
  const line = lineOf(error);
  return {
    title: line ? `A syntax error on line ${line}` : 'A syntax error',
    line,
    message: wordsOf(error),
    advice: explainSyntax(code, line),
  };
}
