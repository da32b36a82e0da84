import { formatNumber } from '../../text/numbers.js';
import type { Draw, Ending, Operator, Run, Step } from '../program.js';
import { FLOODED, hung } from './fault.js';
import { LIMITS } from './limits.js';
import type { Controls } from './supervise.js';

const ENDLESS = hung(
  `The program had not ended after ${formatNumber(LIMITS.requests)} dice and questions.`,
);

/** Of a long output in a repeat, this many characters are kept at each end. */
const KEPT_END = 100_000;
/** Once a run has kept this many in all, every output is cut, and shorter. */
const KEPT_IN_RUN = 40_000_000;
const LAST_KEPT_END = 1000;
const CLOCK_SLACK_MS = 300_000;

/** The steps of one run. All that is printed between two requests is one step. */
export class Recording {
  /** What has been printed since the last request. */
  printed = '';
  requests = 0;
  readonly #steps: Step[] = [];
  #room: number = LIMITS.outputCharacters;
  #kept = 0;
  /** Set while the shim repeats. Its draws are not heard, so no output is taken for a flood. */
  #period: number | undefined;

  constructor(private readonly operator: Operator) {}

  print(text: string, { end }: Controls): void {
    if (this.#period === undefined) {
      this.printed += text.slice(0, Math.max(0, this.#room));
      this.#room -= text.length;
      if (this.#room < 0) end(FLOODED);
    } else {
      this.printed += text;
      if (this.printed.length > LIMITS.outputCharacters) this.printed = cut(this.printed, KEPT_END);
    }
  }

  answer(controls: Controls): void {
    const text = this.#request(controls, () => this.operator.answer(this.#steps));
    if (text === null) return;
    this.#steps.push({ type: 'answer', text });
    controls.type(text);
  }

  draw(draw: Draw, spell: (fraction: number) => string, controls: Controls): void {
    const reply = this.#request(controls, () => this.operator.draw(this.#steps, draw));
    if (typeof reply === 'number') {
      this.#steps.push({ type: 'draw', ...draw, fraction: reply });
      controls.type(spell(reply));
    } else if (reply) {
      this.#period = reply.period;
      controls.type(`repeat ${reply.period} ${reply.count}`);
    }
  }

  repeated(count: number): void {
    if (this.#period === undefined) return;
    this.#steps.push({ type: 'repeat', period: this.#period, count });
    this.#period = undefined;
    this.printed = cut(this.printed, KEPT_END);
  }

  seed(value: string): void {
    this.#closeOutput();
    this.#steps.push({ type: 'seed', value, isClock: isClock(Number(value)) });
  }

  finish(ending: Ending): Run {
    this.#closeOutput();
    return { steps: this.#steps, ending };
  }

  #request<Reply>({ end }: Controls, ask: () => Reply | null): Reply | null {
    this.#closeOutput();
    const isEndless = ++this.requests > LIMITS.requests;
    const reply = isEndless || this.#room < 0 ? null : ask();
    if (reply === null) end(isEndless ? ENDLESS : { type: 'stopped' });
    else this.#room = LIMITS.outputCharacters;
    return reply;
  }

  #closeOutput(): void {
    const kept = this.#kept > KEPT_IN_RUN ? cut(this.printed, LAST_KEPT_END) : this.printed;
    if (kept) this.#steps.push({ type: 'output', text: kept.replaceAll('\r\n', '\n') });
    this.#kept += kept.length;
    this.printed = '';
  }
}

/** The start and the end of a long text, in whole lines where it has any. */
function cut(text: string, length: number): string {
  if (text.length <= 2 * length) return text;
  const lineEndNear = (index: number) =>
    index + Math.max(0, text.slice(index, index + length / 10).indexOf('\n'));
  const [start, end] = [lineEndNear(length * 0.9), lineEndNear(text.length - length)];
  return [text.slice(0, start), text.slice(end)].join('\n…');
}

/** Whether a seed is the time of day, in seconds or milliseconds, and perhaps cut to 32 bits. */
function isClock(seed: number): boolean {
  return [1, 1000].some((unitMs) => {
    // eslint-disable-next-line no-restricted-properties -- The program read the same clock.
    const gap = (Date.now() / unitMs - seed) | 0;
    return Math.abs(seed) < 2 ** 53 && Math.abs(gap) * unitMs < CLOCK_SLACK_MS;
  });
}
