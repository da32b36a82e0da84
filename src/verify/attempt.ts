import type { Fault } from '../cases/fault.js';
import { CrapsError } from '../core/errors.js';
import type { Roll } from '../core/roll.js';
import { formatCount } from '../text/numbers.js';
import { describeThrown, isPromiseLike, mishap } from './verdict.js';

/** How one call of somebody's program went. */
export interface Attempt<Value> {
  /** How often it called `nextRoll`, past the end too. */
  readonly asked: number;
  readonly ending:
    | { readonly type: 'returned'; readonly value: Value }
    | { readonly type: 'threw'; readonly error: string }
    | { readonly type: 'timedOut'; readonly ms: number };
}

const TIMED_OUT = Symbol('timed out');

/**
 * Calls a program on these rolls, and survives whatever it does. `read` copies what it returns,
 * since that may have getters that throw, or change later.
 */
export async function attempt<Value>(
  rolls: readonly Roll[],
  timeoutMs: number,
  program: (nextRoll: () => Roll) => unknown,
  read: (result: unknown) => Value,
): Promise<Attempt<Value>> {
  let asked = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let expire: ((value: typeof TIMED_OUT) => void) | undefined;
  const restartTimer = () => {
    clearTimeout(timer);
    if (expire) timer = setTimeout(expire, timeoutMs, TIMED_OUT);
  };
  const nextRoll = (): Roll => {
    const roll = rolls[asked++];
    if (!roll) throw new CrapsError('OUT_OF_DICE', `there is no roll ${asked}: play is over`);
    restartTimer();
    return [roll[0], roll[1]];
  };
  try {
    let result = program(nextRoll);
    if (isPromiseLike(result)) {
      const expired = new Promise((resolve) => (expire = resolve));
      restartTimer();
      result = await Promise.race([result, expired]);
    }
    if (result === TIMED_OUT) return { asked, ending: { type: 'timedOut', ms: timeoutMs } };
    return { asked, ending: { type: 'returned', value: read(result) } };
  } catch (thrown) {
    return { asked, ending: { type: 'threw', error: describeThrown(thrown) } };
  } finally {
    clearTimeout(timer);
    // A program that has timed out may yet go on rolling.
    expire = undefined;
  }
}

/** The fault of a program that took the wrong number of rolls. */
export function wrongRollCount(asked: number, rolls: readonly Roll[], rule: string): Fault {
  const [headline, got] =
    asked > rolls.length
      ? ['Your program asked for too many rolls.', `a call for roll ${rolls.length + 1}`]
      : ['Your program stopped too early.', formatCount(asked, 'roll')];
  return { ...mishap(headline, formatCount(rolls.length, 'roll'), got, rule), kind: 'rollCount' };
}

/** The fault of a program that gave no result. */
export function noResult(
  ending: Exclude<Attempt<unknown>['ending'], { type: 'returned' }>,
  asked: number,
  rolls: readonly Roll[],
  rule: string,
): Fault {
  const when = asked === 0 ? '' : ` after roll ${asked}`;
  const overrun = asked > rolls.length ? wrongRollCount(asked, rolls, rule) : null;
  if (ending.type === 'threw') {
    const fault = mishap(`Your program threw${when}.`, 'a result', ending.error);
    return overrun ?? { ...fault, kind: 'threw' };
  }
  const advice = 'A promise must settle. If the program is only slow, raise timeoutMs.';
  const got = `no result within ${ending.ms} ms`;
  const fault = overrun ?? mishap(`Your program never finished${when}.`, 'a result', got, advice);
  return { ...fault, kind: 'timedOut' };
}
