// Talks with the user's adapter: a line of JSON to it, and a line of JSON back.
import { crashed, fault, FLOODED, hung } from '../../grader/run/fault.js';
import { LIMITS } from '../../grader/run/limits.js';
import { orElse, signalOf, type Usage } from '../../grader/run/processes.js';
import {
  supervise,
  type Controls,
  type Listener,
  type Outcome,
} from '../../grader/run/supervise.js';
import type { TableCase } from '../../verify/table/case.js';
import { Breakdown } from '../../verify/table/engine.js';
import { UsageError } from '../status.js';

/** To write out what it has, once its input is closed. */
const LAST_WORDS_MS = 500;
const IF_SLOW = 'If it is only slow, raise --timeout.';
const IF_LACKING = 'If your engine lacks this bet, list those that it has in --kinds.';
const LAST_ERROR_LINES = 12;
/** A shell's statuses for a file that cannot be run, and for one that is not there. */
const CANNOT_RUN = [126, 127];

/** Starts the command, lets `work` play cases on it, and ends all of its processes. */
export async function withAdapter<Result>(
  command: string,
  timeoutMs: number | undefined,
  work: (play: (tableCase: TableCase) => Promise<unknown>) => Promise<Result>,
): Promise<Result> {
  const talk = new Conversation(timeoutMs);
  const running = supervise([command], { folder: process.cwd(), isTrusted: true }, talk);
  const ended = running.then((outcome) => {
    const { message, detail } = fault(talk.causeOf(outcome), lastWords(outcome));
    const errors = detail.split('\n').map((line) => `  ${line}`);
    const evidence = detail ? ['Its standard error ends with:', ...errors] : [];
    const hasCrashed = talk.hasAnswered && !outcome.ending && Boolean(outcome.status);
    return new Breakdown(message, hasCrashed ? [...evidence, IF_LACKING] : evidence);
  });
  const result = await work((tableCase) => Promise.race([talk.ask(tableCase), ended])).finally(
    () => {
      talk.close();
      return ended;
    },
  );
  const outcome = await running;
  if (!talk.hasAnswered && CANNOT_RUN.includes(Number(outcome.status))) {
    throw new UsageError(`cannot run "${command}": ${lastWords(outcome, 1)}`);
  }
  return result;
}

const lastWords = ({ stderr }: Outcome, lines = LAST_ERROR_LINES) =>
  stderr.trimEnd().split('\n').slice(-lines).join('\n').slice(-LIMITS.detailCharacters);

class Conversation implements Listener {
  readonly totalMs = Infinity;
  readonly firstPauseMs: number;
  hasAnswered = false;
  readonly #pauseMs: number;
  #controls: Controls | undefined;
  #onAnswer: ((answer: unknown) => void) | undefined;
  #unfinishedLine = '';
  #isStarting = true;
  #isInputClosed = false;
  #isLate = false;

  constructor(timeoutMs: number | undefined) {
    this.firstPauseMs = timeoutMs ?? LIMITS.commandPauseMs;
    this.#pauseMs = timeoutMs ?? LIMITS.pauseMs;
  }

  ask(tableCase: TableCase): Promise<unknown> {
    if (!this.#isStarting) this.#controls?.allow(this.#pauseMs);
    this.#controls?.type(JSON.stringify(tableCase));
    return new Promise((resolve) => (this.#onAnswer = resolve));
  }

  close(): void {
    this.#isInputClosed = true;
    this.#controls?.endInput();
    this.#controls?.allow(LAST_WORDS_MS);
  }

  start(controls: Controls): void {
    this.#controls = controls;
  }

  /** One that waits for input has done its compiling, and needs no more time to start. */
  look({ isReading, isBusy }: Usage, controls: Controls): void {
    if (!this.#isStarting || this.#isInputClosed || !isReading || isBusy) return;
    this.#isStarting = false;
    controls.allow(this.#pauseMs);
  }

  /** Closing the input tells an answer that was held back from one that never comes. */
  late(controls: Controls): void {
    if (this.#isInputClosed) {
      controls.end({ type: 'stopped' });
    } else {
      this.#isLate = true;
      this.close();
    }
  }

  hear(text: string, controls: Controls): void {
    const lines = (this.#unfinishedLine + text).split('\n');
    this.#unfinishedLine = lines.pop() ?? '';
    if (this.#unfinishedLine.length > LIMITS.outputCharacters) controls.end(FLOODED);
    for (const line of lines.map((each) => each.trim()).filter(Boolean)) this.#take(line, controls);
  }

  /** Why the last case got no answer. */
  causeOf({ ending, status, signal }: Outcome): string {
    if (ending && 'message' in ending) return ending.message;
    if (this.#unfinishedLine.trim()) {
      return `The adapter did not end its line. It printed: ${this.#unfinishedLine}`;
    }
    if (this.#isLate) return `The adapter hung: it gave no answer ${this.#inTime}. ${IF_SLOW}`;
    const killer = signal ?? signalOf(status);
    if (killer) return `The adapter was killed by ${killer}.`;
    return status === 0
      ? 'The adapter ended without an answer. It must answer every line, until its input ends.'
      : `The adapter failed with status ${String(status)}.`;
  }

  get #inTime(): string {
    return `within ${(this.#isStarting ? this.firstPauseMs : this.#pauseMs) / 1000} s`;
  }

  #take(line: string, controls: Controls): void {
    const onAnswer = this.#onAnswer;
    // What it says after its last answer, such as a farewell, is its own affair.
    if (this.#isInputClosed && !onAnswer) return;
    const answer = orElse<unknown>(undefined, () => JSON.parse(line));
    if (!Array.isArray(answer)) {
      const rule = 'Print only answers there, and anything else on standard error.';
      controls.end(
        crashed(
          `The adapter's output is not an array of numbers in JSON. ${rule} It printed: ${line}`,
        ),
      );
    } else if (!onAnswer) {
      controls.end(crashed(`The adapter answered one case twice. Its extra line is: ${line}`));
    } else if (this.#isLate) {
      const rule = 'Answer each line as it comes, and flush the output.';
      const cause = `The adapter answered only once its input was closed, not ${this.#inTime}.`;
      controls.end(hung(`${cause} ${rule} ${IF_SLOW}`));
    } else {
      this.hasAnswered = true;
      this.#isStarting = false;
      this.#onAnswer = undefined;
      onAnswer(answer);
    }
  }
}
