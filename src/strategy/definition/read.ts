import type * as z from 'zod/mini';
import { isObject, quote, type CrapsError } from '../../core/errors.js';
import { adviceOnValue, adviceOnWord } from './advice.js';
import { mistake, overLimit, type Path } from './mistake.js';
import { respell } from './respell.js';
import { CHANGES, definitionSchema, FROM_WINNINGS, MOVES } from './schema.js';
import type { StrategyDefinition } from './types.js';
import { BET_WORDS } from './words.js';

type Issue = z.core.$ZodIssue;

const isLongList = (issue: Issue): issue is z.core.$ZodIssueTooBig =>
  issue.code === 'too_big' && issue.origin === 'array';

/** A copy of a definition that keeps to the grammar, with its keys in the order given. */
export function readDefinition(input: unknown): StrategyDefinition {
  const definition = respell(input);
  const { error } = definitionSchema.safeParse(definition);
  if (!error) return definition as StrategyDefinition;

  const issue = mostTelling(error.issues, []);
  if (issue.code === 'unrecognized_keys') throw unknownWord(issue);
  if (isLongList(issue)) {
    throw overLimit(issue.path, `${issue.maximum} in a list`);
  }
  const value = issue.path.reduce(
    (outer, key) => (outer as Record<PropertyKey, unknown>)[key],
    definition,
  );
  throw wrongValue(issue, value);
}

/** Of the forms that a value may take, the one that it came nearest to says most. */
function mostTelling(issues: readonly Issue[], path: Path): Issue {
  const [first] = issues as readonly [Issue];
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? first;
  const here = [...path, ...issue.path];
  const isInside = (inner: Issue) =>
    inner.path.length > 0 || inner.code === 'unrecognized_keys' || isLongList(inner);
  const nearest =
    issue.code === 'invalid_union' && issue.errors.find((form) => form.some(isInside));
  return nearest ? mostTelling(nearest, here) : { ...issue, path: here };
}

function unknownWord({ keys, message, path }: z.core.$ZodIssueUnrecognizedKeys): CrapsError {
  const [word = ''] = keys;
  const allowed = message.replace('may hold only ', '');
  return mistake([...path, word], `is not a word here: ${adviceOnWord(word, allowed)}`);
}

function wrongValue(issue: Issue, value: unknown): CrapsError {
  const key = String(issue.path.at(-1));
  const sample =
    key === 'hop'
      ? '{ 3-4: 1 }'
      : BET_WORDS.has(key)
        ? '{ 6: 12 }'
        : key.startsWith('on ')
          ? '{ by: $50, then: stop }'
          : 'field: 5';
  const complaint = issue.message
    .replace('an object', `names with values, as in ${sample}`)
    .replace('a string', 'text');
  if (value === undefined)
    return mistake(issue.path, 'is missing: write as in { by: $50, then: stop }');
  if (value === null) return mistake(issue.path, `${complaint}, but is empty`);
  if (Array.isArray(value) && !complaint.includes('list')) {
    return mistake(issue.path, `${complaint}, not a list`);
  }
  if (isObject(value)) return mistake(issue.path, complaint);
  const choices =
    issue.code === 'invalid_value'
      ? issue.values.map(String)
      : [...MOVES, ...CHANGES, ...FROM_WINNINGS, 'nothing', 'full'].filter((word) =>
          complaint.includes(word),
        );
  const advice = typeof value === 'string' && adviceOnValue(value, complaint, choices);
  return mistake(issue.path, `${complaint}, not ${quote(value)}${advice ? `: ${advice}` : ''}`);
}
