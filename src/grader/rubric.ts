import * as z from 'zod/mini';
import { CrapsError } from '../core/errors.js';
import { booleanSchema, fields, parse } from '../core/schema.js';
import { respellSettings } from '../text/yaml/settings.js';
import { checksOf, type CheckId, type Exercise } from './assignment.js';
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

const CONSOLE_GAME: Rubric = {
  ...{ builds: 5, runs: 5, name: 2, betRange: 6 },
  ...{ dice: 8, comeOut: 12, point: 12, balance: 8, betCap: 6 },
  ...{ gamesPlayed: 3, gamesWon: 3, gamesLost: 3, maxRolls: 3, naturals: 3, craps: 3 },
  ...{ maxWinStreak: 3, maxLossStreak: 3, maxBalance: 3, maxBalanceGame: 3 },
  ...{ replay: 3, reset: 3 },
};

const RUBRICS: readonly Rubric[] = [
  { builds: 10, runs: 10, dice: 20, comeOut: 30, point: 30 },
  { builds: 10, runs: 10, dice: 15, comeOut: 20, point: 20, tally: 25 },
  { builds: 10, runs: 10, betRange: 10, dice: 15, comeOut: 20, point: 20, balance: 15 },
];

/** It comes to 100. Checks other than a built-in exercise's keep their shares of the console game. */
export function defaultRubric(ids: readonly CheckId[]): Rubric {
  const usual = RUBRICS.find((rubric) => String(Object.keys(rubric)) === String(ids));
  if (usual) return usual;
  const upTo = (count: number) => sum(ids.slice(0, count).map((id) => CONSOLE_GAME[id] ?? 0));
  const reached = (count: number) => Math.round((100 * upTo(count)) / upTo(ids.length));
  return Object.fromEntries(ids.map((id, at) => [id, reached(at + 1) - reached(at)]));
}

const WITH_UNIT = /^(\d+(?:\.\d+)?) ?(%|points?|pts?|marks?)$/i;
const MAX_POINTS = 1000;
const NOT_POINTS = `must be a number from 0 to ${MAX_POINTS}`;
const pointsSchema = z
  .number(NOT_POINTS)
  .check(z.gte(0, NOT_POINTS), z.lte(MAX_POINTS, NOT_POINTS));

/** @throws `CrapsError` `INVALID_CONFIG`, also for points on a check that the assignment lacks. */
export function readRubric(input: unknown, exercise: Exercise): Rubric {
  const ids = checksOf(exercise);
  const schema = fields({
    ...Object.fromEntries(ids.map((id) => [id, z.optional(pointsSchema)])),
    skipsEarn: z.optional(booleanSchema),
  });
  const shares: string[] = [];
  const respelled = respellSettings(input, schema.shape, (text, key) => {
    const [, points, unit] = WITH_UNIT.exec(text) ?? [];
    if (unit === '%') shares.push(key);
    return points && Number(points);
  });
  const rubric: Rubric = parse(schema, respelled, 'INVALID_CONFIG', 'rubric');
  const total = sum(ids.map((id) => rubric[id] ?? 0));
  if (total === 0) {
    throw new CrapsError('INVALID_CONFIG', 'rubric must give points to a check, as in comeOut: 10');
  }
  if (shares.length > 0 && total !== 100) {
    throw new CrapsError(
      'INVALID_CONFIG',
      `rubric gives ${shares[0]} in percent, so it must come to 100, not ${total}`,
    );
  }
  return rubric;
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
