import { closestMatch } from 'leven';
import type * as z from 'zod/mini';
import { isObject, quote } from '../../core/errors.js';
import { mistake, type Path } from './mistake.js';
import { respell } from './respell.js';
import { definitionSchema, MOVES } from './schema.js';
import type { StrategyDefinition } from './types.js';

type Issue = z.core.$ZodIssue;

/** A copy of a definition that keeps to the grammar, with its keys in the order given. */
export function readDefinition(input: unknown): StrategyDefinition {
  const definition = respell(input);
  const { error } = definitionSchema.safeParse(definition);
  if (!error) return definition as StrategyDefinition;

  const issue = mostTelling(error.issues, []);
  if (issue.code === 'unrecognized_keys') {
    const [word = ''] = issue.keys;
    const allowed = issue.message.replace('may hold only ', '');
    const guess = didYouMean(word, allowed.split(/, | or /));
    throw mistake([...issue.path, word], `is not a word here${guess}: use ${allowed}`);
  }
  const value = issue.path.reduce(
    (outer, key) => (outer as Record<PropertyKey, unknown>)[key],
    definition,
  );
  const choices =
    issue.code === 'invalid_value' ? issue.values.map(String) : [...MOVES, 'nothing', 'full'];
  const guess = typeof value === 'string' ? didYouMean(value, choices) : '';
  const complaint = issue.message.replace(
    'an object',
    'names with values, as in field: 5 or { 6: 12 }',
  );
  const found =
    value === null ? 'but is empty' : isObject(value) ? '' : `not ${quote(value)}${guess}`;
  throw mistake(issue.path, found ? `${complaint}, ${found}` : complaint);
}

/** Of the forms that a value may take, the one that it came nearest to says most. */
function mostTelling(issues: readonly Issue[], path: Path): Issue {
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? (issues[0] as Issue);
  const here = [...path, ...issue.path];
  const isInside = ({ path, code }: Issue) => path.length > 0 || code === 'unrecognized_keys';
  const nearest =
    issue.code === 'invalid_union' && issue.errors.find((form) => form.some(isInside));
  return nearest ? mostTelling(nearest, here) : { ...issue, path: here };
}

function didYouMean(word: string, choices: readonly string[]): string {
  const maxDistance = Math.min(Math.floor(word.length / 2.5), 4);
  const guess = closestMatch(word.toLowerCase(), choices, { maxDistance });
  return guess === undefined ? '' : ` (did you mean ${quote(guess)}?)`;
}
