// A program whose language has a shim. Among the program's output, the shim writes messages, each
// as MARK, a word and a line break, and it reads one line in reply to a request:
//
//   ready       the student's code is about to start
//   line        a request for a line of input
//   fraction    a request for a number from 0 to below 1
//   below N     a request for a whole number from 0 to below N
//   bits N      a request for a whole number of N bits
//   crash       the rest is a line for the place, a line for the error, and then the trace
import type { Ending, Operator, Program, Run } from '../program.js';
import { crashed } from './fault.js';
import type { Command, Place } from './launch.js';
import { LIMITS } from './limits.js';
import { Recording } from './recording.js';
import { supervise, type Controls, type Outcome } from './supervise.js';
import { wholeNumber } from './whole-number.js';

/** For errors whose name does not tell a beginner the cause. */
const HINTS: readonly (readonly [RegExp, string])[] = [
  // The grader never ends the input, so a Scanner finds none only once it is closed.
  [
    /^java\.util\.NoSuchElementException(?:: No line found)?$/,
    'Was a Scanner on System.in closed before?',
  ],
  [
    /^java\.awt\.HeadlessException/,
    'A program with windows cannot be graded: ask and answer at the console.',
  ],
];

const MARK = '\0simcraps\0';
const MESSAGE = new RegExp(
  `${MARK}(ready|line|fraction|crash|below [1-9]\\d{0,999}|bits \\d{1,4})\\n`,
);
const LONGEST_MESSAGE = 1024;

/** A built program, as its language starts it. */
export interface Build {
  readonly command: Command;
  readonly dice: Program['dice'];
  /** Puts the student's own names for their files back in a stack trace. */
  readonly restoreNames?: (trace: string) => string;
}

export function shimmedRuns(build: Build, pauseMs: number) {
  let hasHung = false;
  return async (operator: Operator, place: Place): Promise<Run> => {
    const laterPauseMs = hasHung ? pauseMs * LIMITS.shareAfterHang : pauseMs;
    const channel = new Channel(new Recording(operator), pauseMs, laterPauseMs);
    const outcome = await supervise(build.command, place, channel);
    const run = channel.finish(outcome, build);
    hasHung ||= run.ending.type === 'hung';
    return run;
  };
}

class Channel {
  readonly firstPauseMs = LIMITS.startMs;
  readonly totalMs: number;
  /** The end of what was heard, if it may be the start of a message. */
  #held = '';
  #isReady = false;
  #crash: string | undefined;

  constructor(
    private readonly recording: Recording,
    private readonly pauseMs: number,
    private readonly laterPauseMs: number,
  ) {
    this.totalMs = LIMITS.startMs + pauseMs * LIMITS.pausesInRun;
  }

  hear(text: string, controls: Controls): void {
    const parts = (this.#held + text).split(MESSAGE);
    const last = parts.pop() ?? '';
    parts.forEach((part, index) => {
      if (index % 2 === 0) this.#print(part, controls);
      else this.#obey(part, controls);
    });
    const tail = last.slice(-LONGEST_MESSAGE);
    this.#held = /\0[^\n]*$/.exec(tail)?.[0] ?? '';
    this.#print(last.slice(0, last.length - this.#held.length), controls);
  }

  finish(outcome: Outcome, build: Build): Run {
    this.recording.printed += this.#held;
    return this.recording.finish(this.#endingOf(outcome, build));
  }

  #print(text: string, controls: Controls): void {
    if (this.#crash === undefined) this.recording.print(text, controls);
    else if (this.#crash.length < LIMITS.outputCharacters) this.#crash += text;
  }

  #obey(message: string, controls: Controls): void {
    const [word, digits = '0'] = message.split(' ');
    const size = BigInt(digits);
    const below = (bound: bigint) => (fraction: number) => String(wholeNumber(fraction, bound));
    controls.allow(word === 'ready' ? this.pauseMs : this.laterPauseMs);
    if (word === 'ready') this.#isReady = true;
    if (word === 'crash') this.#crash ??= '';
    if (word === 'line') this.recording.answer(controls);
    if (word === 'fraction') this.recording.draw(null, String, controls);
    if (word === 'below') this.recording.draw(Number(size), below(size), controls);
    if (word === 'bits') this.recording.draw(null, below(2n ** size), controls);
  }

  #endingOf({ ending, status, signal, stderr }: Outcome, { restoreNames = String }: Build): Ending {
    if (this.#crash !== undefined) {
      const [place, error = '', ...trace] = restoreNames(this.#crash).split('\n');
      const sentence = `The program crashed${place ? ` at ${place}` : ''} with ${error}`;
      const [, hint = ''] = HINTS.find(([pattern]) => pattern.test(error)) ?? [];
      return crashed(sentence.replace(/[.\s]*$/, '. ') + hint, trace.join('\n'));
    }
    if (ending) return ending;
    if (!this.#isReady) return crashed('The program could not be started.', stderr);
    if (status !== 0 && stderr.includes('heap out of memory')) {
      return crashed(`The program used more than ${LIMITS.heapMegabytes} MB of memory.`);
    }
    return signal ? crashed(`The program was killed by ${signal}.`, stderr) : { type: 'exited' };
  }
}
