// A program whose language has a shim. Among the program's output, the shim writes messages, each
// as MARK, a word and a line break, and it reads one line in reply to a request:
//
//   ready           the student's code is about to start
//   line            a request for a line of input
//   fraction SITE   a request for a number from 0 to below 1
//   below N SITE    a request for a whole number from 0 to below N
//   bits N SITE     a request for a whole number of N bits
//   repeating       a repeat is still being drawn from, which a slow program needs to say
//   repeated TAKEN  a repeat is over, after this many draws
//   seed VALUE      a generator was given a seed, of at most 100 characters
//   exited          the student's code has ended, and the shim waits for AGAIN
//   crash           the rest is a line for the place, a line for the error, and then the trace
//   unsupported     the rest is one sentence, about what the grader cannot follow
//
// SITE is 1 to 16 of [0-9a-z]: a hash of the innermost 4 frames of the student's own code, which is
// the same in every run of one build.
//
// In place of a number, the reply may be `repeat PERIOD COUNT`. The shim, which keeps its last 4096
// requests and replies, then answers this draw and the next ones with the reply of PERIOD draws
// earlier. It does so until COUNT are taken, a request differs from that of PERIOD draws earlier
// (sites aside), or the program reads, seeds, crashes or exits. Then it first sends `repeated`.
//
// Starting a language costs far more than playing a game. So the reply to a shim that `restarts` may
// also be AGAIN: it then drops the run, and starts the student's code afresh.
import { existsSync } from 'node:fs';
import type { Ending, Operator, Program, Run } from '../program.js';
import { crashed, unsupported } from './fault.js';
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
];

const MARK = '\0simcraps\0';
const AGAIN = '\0again';
const DRAW = String.raw`(?:fraction|below [1-9]\d{0,899}|bits \d{1,4}) [0-9a-z]{1,16}`;
const MESSAGE = new RegExp(
  `${MARK}(ready|line|repeating|exited|crash|unsupported|${DRAW}|repeated \\d{1,15}|seed .{0,100})\\n`,
);
const LONGEST_MESSAGE = 1024;

/** A built program, as its language starts it. */
export interface Build {
  readonly command: Command;
  readonly dice: Program['dice'];
  /** Whether one process can make run after run, as the program leaves nothing behind in it. */
  readonly restarts?: boolean;
  /** Puts the student's own names for their files back in a stack trace. */
  readonly restoreNames?: (trace: string) => string;
}

/** `started` is given the end of each process, which may come after that of its run. */
export function shimmedRuns(build: Build, pauseMs: number, started: Promise<unknown>[]) {
  const shims = new Map<string, Shim>();
  let hasHung = false;
  return async (operator: Operator, place: Place): Promise<Run> => {
    // A folder that a run has changed is removed, and its process is then of no use.
    for (const [folder, shim] of shims) if (!existsSync(folder)) shim.stop();
    const laterPauseMs = hasHung ? pauseMs * LIMITS.shareAfterHang : pauseMs;
    const channel = new Channel(new Recording(operator), pauseMs, laterPauseMs);
    let outcome = await shims.get(place.folder)?.restart(channel);
    if (!outcome || !channel.isReady) {
      const shim = new Shim(build, place, channel);
      shims.set(place.folder, shim);
      started.push(shim.ended);
      outcome = await shim.outcome();
    }
    const run = channel.finish(outcome, build);
    hasHung ||= run.ending.type === 'hung';
    return run;
  };
}

/** One process of a program. */
class Shim {
  readonly ended: Promise<Outcome>;
  #controls: Controls | undefined;
  #onWait: ((outcome: Outcome) => void) | undefined;
  #isWaiting = false;

  constructor(
    { command, restarts }: Build,
    place: Place,
    private channel: Channel,
  ) {
    this.ended = supervise(command, place, {
      firstPauseMs: LIMITS.startMs,
      totalMs: channel.totalMs,
      start: (controls) => (this.#controls = controls),
      isWaiting: () => this.#isWaiting,
      hear: (text, controls) => {
        const end = (ending: Ending) => {
          this.#isWaiting = restarts === true && !controls.hasEnded() && !('message' in ending);
          if (this.#isWaiting) this.#onWait?.({ ending, status: null, signal: null, stderr: '' });
          else controls.end(ending);
        };
        if (!this.#isWaiting) this.channel.hear(text, { ...controls, end });
      },
    });
  }

  /** How the run that is under way ends. */
  outcome(): Promise<Outcome> {
    return Promise.race([this.ended, new Promise<Outcome>((resolve) => (this.#onWait = resolve))]);
  }

  /** If the process is gone, or prefers to end, the channel never gets ready. */
  restart(channel: Channel): Promise<Outcome> {
    this.channel = channel;
    this.#isWaiting = false;
    this.#controls?.resetTime();
    this.#controls?.type(AGAIN);
    return this.outcome();
  }

  stop(): void {
    this.#controls?.end({ type: 'stopped' });
  }
}

/** The messages of one run. */
class Channel {
  readonly totalMs: number;
  isReady = false;
  /** The end of what was heard, if it may be the start of a message. */
  #held = '';
  /** All that follows a `crash` or an `unsupported`. */
  #last: { readonly word: string; text: string } | undefined;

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
    if (!this.#last) this.recording.print(text, controls);
    else if (this.#last.text.length < LIMITS.outputCharacters) this.#last.text += text;
    // A thread or a child process cannot always end the rest of the program.
    if (this.#last?.word === 'unsupported' && this.#last.text.includes('\n')) {
      controls.end(unsupported(this.#last.text));
    }
  }

  #obey(message: string, controls: Controls): void {
    if (this.#last) return;
    const [word = '', ...rest] = message.split(' ');
    const [size = '', site = ''] = [rest[0], rest.at(-1)];
    const draw = (bound: number | null, range?: bigint) => {
      const spell = (fraction: number) => String(range ? wholeNumber(fraction, range) : fraction);
      this.recording.draw({ bound, site }, spell, controls);
    };
    if (word === 'seed') this.recording.seed(rest.join(' '));
    else controls.allow(word === 'ready' ? this.pauseMs : this.laterPauseMs);
    if (word === 'ready') this.isReady = true;
    if (word === 'exited') controls.end({ type: 'exited' });
    if (word === 'crash' || word === 'unsupported') this.#last = { word, text: '' };
    if (word === 'line') this.recording.answer(controls);
    if (word === 'fraction') draw(null);
    if (word === 'below') draw(Number(size), BigInt(size));
    if (word === 'bits') draw(null, 2n ** BigInt(size));
    if (word === 'repeated') this.recording.repeated(Number(size));
  }

  #endingOf({ ending, status, signal, stderr }: Outcome, { restoreNames = String }: Build): Ending {
    if (this.#last) {
      const [place = '', error = '', ...trace] = restoreNames(this.#last.text).split('\n');
      if (this.#last.word === 'unsupported') return unsupported(place);
      const sentence = `The program crashed${place ? ` at ${place}` : ''} with ${error}`;
      const [, hint = ''] = HINTS.find(([pattern]) => pattern.test(error)) ?? [];
      return crashed(sentence.replace(/[.\s]*$/, '. ') + hint, trace.join('\n'));
    }
    if (ending) return ending;
    if (!this.isReady) return crashed('The program could not be started.', stderr);
    if (status !== 0 && stderr.includes('heap out of memory')) {
      return crashed(`The program used more than ${LIMITS.heapMegabytes} MB of memory.`);
    }
    return signal ? crashed(`The program was killed by ${signal}.`, stderr) : { type: 'exited' };
  }
}
