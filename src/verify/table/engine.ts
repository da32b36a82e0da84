// Asks somebody's engine, and holds its answers against ours.
import type { Fault } from '../../cases/fault.js';
import { quote } from '../../core/errors.js';
import type { HouseRules } from '../../table/house-rules.js';
import { formatCount } from '../../text/numbers.js';
import { attempt, noResult } from '../attempt.js';
import { mishap } from '../verdict.js';
import { rightAnswer, toCase, type Steps, type TableCase } from './case.js';

/** Plays a case on somebody's own table, and gives the rail plus the stakes after each roll. */
export type OwnTable = (tableCase: TableCase) => readonly number[] | PromiseLike<readonly number[]>;

/** A case, and the engine's answer to it. */
export interface Answered {
  readonly steps: Steps;
  readonly actual: readonly number[];
}

/** In place of an answer, from an engine in another process that will give no more. */
export class Breakdown implements Fault {
  readonly kind = 'timedOut';
  readonly expected = 'an answer';
  readonly lesson: readonly string[];

  constructor(
    readonly actual: string,
    evidence: readonly string[],
  ) {
    this.lesson = [actual, ...evidence];
  }
}

const ANSWER_RULE = 'Answer with an array of numbers: the rail plus the stakes after each roll.';

/** The engine's answer, or why there is none. */
export async function ask(
  play: OwnTable,
  steps: Steps,
  timeoutMs: number,
): Promise<Answered | Fault> {
  const read = (result: unknown) => readAnswer(result, steps);
  const { ending } = await attempt([], timeoutMs, () => play(toCase(steps)), read);
  return ending.type === 'returned' ? ending.value : noResult(ending, 0, [], ANSWER_RULE);
}

function readAnswer(result: unknown, steps: Steps): Answered | Fault {
  if (result instanceof Breakdown) return result;
  const wrong = (headline: string, got: string) =>
    mishap(headline, `an array of ${formatCount(steps.length, 'number')}`, got, ANSWER_RULE);
  if (!Array.isArray(result)) return wrong('Your program answered with no array.', quote(result));
  if (result.length !== steps.length) {
    const got = `an array of ${result.length}`;
    return wrong('Your program answered with an array of the wrong length.', got);
  }
  const actual = [...(result as unknown[])];
  const bad = actual.findIndex((value) => !Number.isFinite(value));
  if (bad < 0) return { steps, actual: actual as number[] };
  return wrong('Your program answered with something that is no number.', quote(actual[bad]));
}

export const isAnswered = (reply: Answered | Fault): reply is Answered => 'steps' in reply;

/** Far more than floating point loses in a sum, and far less than a cent. */
export function isClose(a: number, b: number): boolean {
  return Math.abs(a - b) <= 1e-6 + 4e-15 * Math.abs(b);
}

/** For how many rolls two answers agree. */
export function agreement(actual: readonly number[], expected: readonly number[]): number {
  const at = expected.findIndex((right, roll) => !isClose(actual[roll] as number, right));
  return at < 0 ? expected.length : at;
}

/** For how many rolls the engine plays by these rules, or null if they refuse one of the bets. */
export function rollsRight({ steps, actual }: Answered, rules: HouseRules): number | null {
  const expected = rightAnswer(steps, rules);
  return expected && agreement(actual, expected);
}

export function isWrong(answer: Answered, rules: HouseRules): boolean {
  return (rollsRight(answer, rules) ?? Infinity) < answer.steps.length;
}
