import * as z from 'zod/mini';
import type { Fault } from '../cases/fault.js';
import { CrapsError, isObject, quote } from '../core/errors.js';
import { refuseOptions } from '../core/options.js';
import { TOTALS, type Total } from '../core/roll.js';
import { decide, POINTS, type Point } from '../core/rules.js';
import { fields, functionSchema, listOf, parse } from '../core/schema.js';
import { contrast, describeThrown, failed, plain, refusePromise } from './verdict.js';
import type { Verdict } from './verdict.js';
import { ROLL_RULES } from './wording.js';

/** Somebody's own rules. Each returns the `type` that the engine's would, bare or in an object. */
export interface OwnRules {
  /** `'natural'`, `'craps'` or `'pointSet'`. */
  readonly comeOut?: ((total: Total) => string | { readonly type: string }) | undefined;
  /** `'pointMade'`, `'sevenOut'` or `'noDecision'`. */
  readonly pointRoll?:
    ((point: Point, total: Total) => string | { readonly type: string }) | undefined;
}

/** One roll: a total, and the point, which is null on the come-out. */
export interface RollCase {
  readonly point: Point | null;
  readonly total: Total;
}

const rule = z.optional(functionSchema);
const rulesSchema = fields({ comeOut: rule, pointRoll: rule });

/**
 * Tries somebody's rules on every total on the come-out, and every point against every total.
 * @throws `CrapsError` `INVALID_ARGUMENT` unless `rules` holds one or both, and nothing else.
 */
export function verifyRules(rules: OwnRules): Verdict<RollCase> {
  refuseOptions('verifyRules', arguments, 1);
  parse(rulesSchema, rules, 'INVALID_ARGUMENT', 'rules');
  const checked = (['comeOut', 'pointRoll'] as const).filter((name) => rules[name]);
  if (checked.length === 0) {
    throw new CrapsError('INVALID_ARGUMENT', 'rules must hold comeOut, pointRoll or both');
  }
  const cases = checked
    .flatMap((name): readonly (Point | null)[] => (name === 'comeOut' ? [null] : POINTS))
    .flatMap((point) => TOTALS.map((total) => ({ point, total })));
  for (const roll of cases) {
    const fault = judge(rules, roll);
    if (fault) return failed(roll, fault, fault.lesson);
  }
  return { ok: true, checked, runs: cases.length };
}

function answersAt(point: Point | null): unknown[] {
  return [...new Set(TOTALS.map((total) => decide(POINTS, point, total)))];
}

function judge(rules: OwnRules, { point, total }: RollCase): Fault | null {
  const expected = decide(POINTS, point, total);
  const call =
    point === null
      ? `comeOut(${total}), a first roll of ${total},`
      : `pointRoll(${point}, ${total}), a roll of ${total} when the point is ${point},`;
  const answers = answersAt(point);
  const fault = (what: string, actual: unknown, got: string, ...more: string[]): Fault => ({
    expected,
    actual,
    lesson: [...contrast(`${call} ${what}.`, quote(expected), got, ROLL_RULES[expected]), ...more],
  });
  try {
    const result = refusePromise(
      point === null ? rules.comeOut?.(total) : rules.pointRoll?.(point, total),
    );
    const type = isObject(result) && 'type' in result ? result.type : result;
    if (type === expected) return null;
    const hint = answers.includes(type) ? [] : [`Return ${listOf(answers.map(quote))}.`];
    return fault('is wrong', plain(type), quote(type), ...hint);
  } catch (thrown) {
    return fault('threw', describeThrown(thrown), describeThrown(thrown));
  }
}
