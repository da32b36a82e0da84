// The tutorial's outlines and solutions.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';

const codeIn = (name) => readFileSync(`docs/apps/tutorial/code/${name}.txt`, 'utf8').trimEnd();
export const outlineOf = (step) => codeIn(`${step}.outline`);
export const solutionOf = (step) => codeIn(`${step}.solution`);

/** The step's solution with one change, which must apply. */
export function changed(step, from, to) {
  expect(solutionOf(step)).toContain(from);
  return solutionOf(step).replace(from, to);
}
