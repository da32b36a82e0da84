import type { Fault } from '../cases/fault.js';
import { CrapsError, isObject, quote } from '../core/errors.js';
import type { Metrics } from '../core/metrics.js';
import { facesOf, type Roll } from '../core/roll.js';
import { listOf } from '../core/schema.js';
import type { Reading } from '../cases/readings.js';
import { copySession, type PlayedSession, type RuinSession } from '../cases/session.js';
import { attempt, noResult, wrongRollCount } from './attempt.js';
import { FIELDS, wrongGame, wrongMetrics, type Answer, type Field } from './compare.js';
import { mishap, plain } from './verdict.js';
import { RUIN_RULE, ruleToGoOn } from './wording.js';

/** What somebody's own simulation is given. It is a fresh copy, which the program may change. */
export interface OwnSimulationInput {
  readonly balance: number;
  readonly bet: number;
  /** The very last of them loses the last dollar. */
  readonly rolls: Roll[];
  /** The same rolls, one at a time. It throws past the end. */
  readonly nextRoll: () => Roll;
}

/** What somebody's own simulation found: any of these, and at least one. */
export interface OwnSimulationResult extends Partial<Metrics> {
  /** The bet on each game. */
  readonly bets?: readonly number[];
  /** The balance after each game. */
  readonly balances?: readonly number[];
}

/** Somebody's own simulation, which plays until the money is gone. */
export type OwnSimulation = (
  input: OwnSimulationInput,
) => OwnSimulationResult | PromiseLike<OwnSimulationResult>;

/** How a program did on one session. */
export interface Marks {
  /** Null where some reading makes it right. */
  readonly fault: Fault | null;
  /** The readings that do. */
  readonly fits: readonly Reading[];
}

const RETURN_RULE = `Return an object with any of ${listOf(FIELDS)}.`;

/** Runs one program on sessions, and remembers which fields it returns. */
export class Examiner {
  readonly #fields = new Set<Field>();

  constructor(
    private readonly play: OwnSimulation,
    private readonly timeoutMs: number,
  ) {}

  get checked(): Field[] {
    return FIELDS.filter((field) => this.#fields.has(field));
  }

  async mark(session: PlayedSession, readings: readonly Reading[]): Promise<Marks> {
    const { rolls } = session;
    const { asked, ending } = await this.#run(session);
    const wrong = (fault: Fault) => ({ fault, fits: [] });
    if (ending.type !== 'returned') return wrong(noResult(ending, asked, rolls, RUIN_RULE));

    // A program that never calls `nextRoll` reads the array.
    const miscount =
      asked > 0 &&
      asked !== rolls.length &&
      wrongRollCount(asked, rolls, ruleToGoOn(session.games, asked));
    if (typeof ending.value === 'string') {
      const headline = 'Your program returned no results.';
      return wrong(miscount || mishap(headline, 'an object', ending.value, RETURN_RULE));
    }
    const answer = this.#complete(ending.value);
    const fault = wrongGame(answer, session) ?? miscount;
    if (fault) return wrong(fault);

    const faults = readings.map((reading) => wrongMetrics(answer, session, reading));
    const fits = readings.filter((_, index) => faults[index] === null);
    if (fits.length > 0) return { fault: null, fits };
    // Blame only what is wrong under the kindest reading.
    return wrong((faults as Fault[]).sort((a, b) => a.lesson.length - b.lesson.length)[0] as Fault);
  }

  /**
   * What the program returns when it has rolls to spare, or null. One that ran out of them has
   * shown none of its bets, and these tell where it first went wrong.
   */
  async answerWithSpareRolls(session: PlayedSession): Promise<Answer | null> {
    const { ending } = await this.#run({ ...session, rolls: [...session.rolls, ...spareRolls()] });
    return ending.type === 'returned' && typeof ending.value !== 'string' ? ending.value : null;
  }

  #run(session: RuinSession) {
    const { play } = this;
    const program = (nextRoll: () => Roll) => play({ ...copySession(session), nextRoll });
    return attempt(session.rolls, this.timeoutMs, program, copyResult);
  }

  /** A field that was returned once must be returned every time. */
  #complete(result: Readonly<Record<string, unknown>>): Answer {
    for (const key of Object.keys(result)) {
      const field = FIELDS.find((known) => known === key);
      if (!field) throw badResult(`may hold only ${listOf(FIELDS)}, not ${quote(key)}`);
      this.#fields.add(field);
    }
    if (this.#fields.size === 0) throw badResult(`must hold at least one of ${listOf(FIELDS)}`);
    return Object.fromEntries([...this.#fields].map((field) => [field, result[field]]));
  }
}

/** Craps to lose what money is left, and now and then a 7 to end a game that is stuck on a point. */
function spareRolls(): Roll[] {
  return Array.from({ length: 200 }, (_, index) => facesOf(index % 8 === 7 ? 7 : 2));
}

function badResult(complaint: string): CrapsError {
  return new CrapsError('INVALID_ARGUMENT', `the result of play ${complaint}`);
}

/** The fields of a result, a class's getters among them, or words for what is no object. */
function copyResult(result: unknown): Record<string, unknown> | string {
  if (!isObject(result) || Array.isArray(result)) return quote(result);
  const keys = [...Object.keys(result), ...FIELDS.filter((field) => field in result)];
  return Object.fromEntries(keys.map((key) => [key, plain(result[key])]));
}
