import * as z from 'zod/mini';
import { CrapsError, isObject } from '../core/errors.js';
import { booleanSchema, fields, parse } from '../core/schema.js';
import { sameWord } from '../text/spelling.js';
import type { Assignment } from './assignment.js';
import { checkIdsOf, type CheckId } from './checks/list/index.js';
import type { Check, Grade } from './grade.js';

/** What each check is worth. One that is not named is worth nothing. */
export type Rubric = Readonly<Partial<Record<CheckId, number>> & { skipsEarn?: boolean }>;

export interface ScoredCheck extends Check {
  readonly points: number;
  readonly possible: number;
}

export interface ScoredGrade extends Grade {
  readonly checks: readonly ScoredCheck[];
  readonly points: number;
  readonly possible: number;
  /** What the skips that earned nothing are worth: the most that marking by hand could add. */
  readonly untried: number;
}

/** Each comes to 100. */
export const DEFAULT_RUBRICS: Readonly<Record<Assignment, Rubric>> = {
  simulation: {
    ...{ builds: 5, runs: 5, name: 2, betRange: 6 },
    ...{ dice: 8, comeOut: 12, point: 12, balance: 8, betCap: 6 },
    ...{ gamesPlayed: 3, gamesWon: 3, gamesLost: 3, maxRolls: 3, naturals: 3, craps: 3 },
    ...{ maxWinStreak: 3, maxLossStreak: 3, maxBalance: 3, maxBalanceGame: 3 },
    ...{ replay: 3, reset: 3 },
  },
  'one-game': { builds: 10, runs: 10, dice: 20, comeOut: 30, point: 30 },
};

const MAX_POINTS = 1000;
const NOT_POINTS = `must be a number from 0 to ${MAX_POINTS}`;
const pointsSchema = z
  .number(NOT_POINTS)
  .check(z.gte(0, NOT_POINTS), z.lte(MAX_POINTS, NOT_POINTS));

/** @throws `CrapsError` `INVALID_CONFIG`, also for points on a check that the assignment lacks. */
export function readRubric(input: unknown, assignment: Assignment): Rubric {
  const ids = checkIdsOf(assignment);
  const schema = fields({
    ...Object.fromEntries(ids.map((id) => [id, z.optional(pointsSchema)])),
    skipsEarn: z.optional(booleanSchema),
  });
  const rubric: Rubric = parse(
    schema,
    respelled(input, [...ids, 'skipsEarn']),
    'INVALID_CONFIG',
    'rubric',
  );
  if (ids.some((id) => rubric[id])) return rubric;
  throw new CrapsError('INVALID_CONFIG', 'rubric must give points to a check, as in comeOut: 10');
}

/** Reads `Come out` and `come_out` as `comeOut`, and `yes` and `no` as true and false. */
function respelled(input: unknown, keys: readonly string[]): unknown {
  if (!isObject(input) || Array.isArray(input)) return input;
  const entries = new Map<string, unknown>();
  for (const [written, value] of Object.entries(input)) {
    const key = sameWord(written, keys) ?? written;
    if (entries.has(key)) throw new CrapsError('INVALID_CONFIG', `rubric names ${key} twice`);
    const isYesOrNo = key === 'skipsEarn' && /^(yes|no)$/i.test(String(value));
    entries.set(key, isYesOrNo ? /yes/i.test(String(value)) : value);
  }
  return Object.fromEntries(entries);
}

/** A skip shows nothing to be right, so it earns only if the rubric says so and the program works. */
export function score(grade: Grade, rubric: Rubric): ScoredGrade {
  const works = grade.checks.every(
    ({ id, status }) => status === 'pass' || (id !== 'builds' && id !== 'runs'),
  );
  const checks = grade.checks.map((check) => {
    const possible = rubric[check.id] ?? 0;
    const earns = check.status === 'skip' ? works && rubric.skipsEarn : check.status === 'pass';
    return { ...check, points: earns ? possible : 0, possible };
  });
  const skips = checks.filter(({ status }) => status === 'skip');
  return {
    ...grade,
    checks,
    points: sum(checks.map(({ points }) => points)),
    possible: sum(checks.map(({ possible }) => possible)),
    untried: sum(skips.map(({ points, possible }) => possible - points)),
  };
}

/** Rounded, so that 0.1 and 0.2 make 0.3. */
function sum(points: readonly number[]): number {
  return Number(points.reduce((total, next) => total + next, 0).toFixed(6));
}
