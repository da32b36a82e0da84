import { formatNumber } from '../../text/numbers.js';
import type { Ending, Operator, Run, Step } from '../program.js';
import { FLOODED, hung } from './fault.js';
import { LIMITS } from './limits.js';
import type { Controls } from './supervise.js';

const ENDLESS = hung(
  `The program had not ended after ${formatNumber(LIMITS.requests)} dice and questions.`,
);

/** The steps of one run. All that is printed between two requests is one step. */
export class Recording {
  /** What has been printed since the last request. */
  printed = '';
  requests = 0;
  readonly #steps: Step[] = [];
  #room: number = LIMITS.outputCharacters;

  constructor(private readonly operator: Operator) {}

  print(text: string, { end }: Controls): void {
    this.printed += text.slice(0, Math.max(0, this.#room));
    this.#room -= text.length;
    if (this.#room < 0) end(FLOODED);
  }

  answer(controls: Controls): void {
    const text = this.#request(controls, () => this.operator.answer(this.#steps));
    if (text === null) return;
    this.#steps.push({ type: 'answer', text });
    controls.type(text);
  }

  draw(bound: number | null, spell: (fraction: number) => string, controls: Controls): void {
    const fraction = this.#request(controls, () =>
      this.operator.draw(this.#steps, { bound, site: '' }),
    );
    if (typeof fraction !== 'number') return;
    this.#steps.push({ type: 'draw', bound, site: '', fraction });
    controls.type(spell(fraction));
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
    return reply;
  }

  #closeOutput(): void {
    if (this.printed)
      this.#steps.push({ type: 'output', text: this.printed.replaceAll('\r\n', '\n') });
    this.printed = '';
  }
}
