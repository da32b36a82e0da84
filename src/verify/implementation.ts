import * as z from 'zod/mini';
import { booleanSchema, fields, parse } from '../core/schema.js';
import { OUR_READING, READINGS, type Reading } from '../cases/readings.js';
import { copySession, type PlayedSession, type RuinSession } from '../cases/session.js';
import { shrink, type Finding } from '../cases/shrink.js';
import { sessionShrinker } from '../cases/shrinkers.js';
import { wrongGame } from './compare.js';
import { Examiner, type OwnSimulation } from './examiner.js';
import { checkFunction, optionFields, type VerifyOptions } from './options.js';
import { casesToTry, randomSession } from '../cases/random.js';
import { SHORT, smallSessions } from '../cases/small.js';
import { failed, type Verdict } from './verdict.js';
import { describeSession, listGames, listRules } from './wording.js';

/** How {@link verifyImplementation} searches and judges. */
export interface ImplementationOptions extends VerifyOptions {
  /**
   * Demand that the starting balance counts as a maximum, and that a tie names the first game.
   * By default either may be read the other way, if it is in every run.
   */
  readonly strict?: boolean | undefined;
}

const optionsSchema = fields({ ...optionFields, strict: z._default(booleanSchema, false) });

/**
 * Tries somebody's simulation on many sessions, and compares all that it returns with the engine.
 * Where it is wrong, the verdict holds the shortest session found that shows it.
 * @throws `CrapsError` `INVALID_ARGUMENT`, as a rejection: for bad options, or a result with
 * an unknown key or none.
 */
export async function verifyImplementation(
  play: OwnSimulation,
  options: ImplementationOptions = {},
): Promise<Verdict<RuinSession>> {
  checkFunction('play', play);
  const settings = parse(optionsSchema, options, 'INVALID_ARGUMENT', 'options');
  const { seed, runs, timeoutMs, strict } = settings;
  const examiner = new Examiner(play, timeoutMs);
  const readings = strict ? [OUR_READING] : READINGS;
  const refutedBy = new Map<Reading, PlayedSession>();
  let firstPassed: PlayedSession | undefined;

  for (const input of casesToTry(smallSessions(), randomSession, settings)) {
    // A session that is wrong by itself teaches more than two that disagree, if it is short.
    if (refutedBy.size === readings.length && input.rolls.length > SHORT) break;
    const { fault, fits } = await examiner.mark(input, readings);
    if (fault) return reportFault(examiner, { input, fault }, readings, firstPassed);
    firstPassed ??= input;
    for (const reading of readings) {
      if (!fits.includes(reading) && !refutedBy.has(reading)) refutedBy.set(reading, input);
    }
  }
  if (refutedBy.size === readings.length) return reportWavering(examiner, refutedBy);
  return { ok: true, checked: examiner.checked, runs, seed };
}

const UNREPEATABLE =
  'Your program gives different results for the same session. Does it keep something from one call to the next, or roll dice of its own?';
/** A program with dice of its own gives the same wrong answer about every other time. */
const REPEATS = 12;
const ASK_FOR_LISTS = 'Return "bets" and "balances" too, to see in which game.';
const PAST_THE_END = 'It does not throw when there are rolls to spare, so it reads past the last.';

const judgeBy =
  (examiner: Examiner, readings: readonly Reading[]) => async (input: PlayedSession) =>
    (await examiner.mark(input, readings)).fault;

function report({ input, fault }: Finding<PlayedSession>, lesson: readonly string[]) {
  return failed<RuinSession>(copySession(input), fault, [
    `With ${describeSession(input)}, the right play is:`,
    ...listGames(input),
    ...lesson,
  ]);
}

/** Shrinks a fault and explains it. `passed` is a session that the program got right before. */
async function reportFault(
  examiner: Examiner,
  found: Finding<PlayedSession>,
  readings: readonly Reading[],
  passed: PlayedSession | undefined,
): Promise<Verdict<RuinSession>> {
  const judge = judgeBy(examiner, readings);
  const least = await shrink(found, sessionShrinker, judge);
  const { input, fault } = least;
  if (fault.kind === 'timedOut') return report(least, fault.lesson);
  for (let again = 0; again < REPEATS; again++) {
    const same = String((await judge(input))?.lesson) === String(fault.lesson);
    if (!same || (again === 0 && passed && (await judge(passed)))) {
      return report(least, [...fault.lesson, UNREPEATABLE]);
    }
  }
  return report(least, fault.kind ? await traceBack(examiner, least) : fault.lesson);
}

/** Running out of rolls, or leaving some, is only the consequence of an earlier slip. */
async function traceBack(
  examiner: Examiner,
  { input, fault }: Finding<PlayedSession>,
): Promise<readonly string[]> {
  const answer = await examiner.answerWithSpareRolls(input);
  if (fault.kind === 'threw' && !answer) return fault.lesson;
  const effect = fault.kind === 'threw' ? [...fault.lesson, PAST_THE_END] : fault.lesson;
  const cause = answer && wrongGame(answer, input);
  if (cause && fault.kind === 'rollCount') {
    return [...cause.lesson, 'After that slip, your program took the wrong number of rolls.'];
  }
  if (cause) return [...cause.lesson, ...effect];
  const hasLists = examiner.checked.includes('balances') || (answer && 'balances' in answer);
  return [...effect, ...listRules(input), ...(answer && !hasLists ? [ASK_FOR_LISTS] : [])];
}

/** Each session is right under some reading, but no reading makes them all right. */
async function reportWavering(
  examiner: Examiner,
  refutedBy: ReadonlyMap<Reading, PlayedSession>,
): Promise<Verdict<RuinSession>> {
  async function leastAgainst(reading: Reading): Promise<Finding<PlayedSession>> {
    const judge = judgeBy(examiner, [reading]);
    const input = refutedBy.get(reading) as PlayedSession;
    const fault = await judge(input);
    if (fault) return shrink({ input, fault }, sessionShrinker, judge);
    const lesson = [UNREPEATABLE];
    return { input, fault: { expected: 'the same results', actual: 'other results', lesson } };
  }

  const least = await leastAgainst(OUR_READING);
  const notes: string[] = [];
  for (const reading of (await examiner.mark(least.input, READINGS)).fits) {
    if (reading === OUR_READING) continue;
    const { input } = await leastAgainst(reading);
    notes.push(
      `That would be right if the starting balance ${reading.countsStart ? 'counts' : 'does not count'} and a tie names the ${reading.tie} game, but your program does not keep to this with ${describeSession(input)}.`,
    );
  }
  return report(least, [...least.fault.lesson, ...notes]);
}
