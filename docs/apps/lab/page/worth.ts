import { html } from 'lit-html';
import { percent } from '../../shared/numbers.ts';
import { meanResult, money } from '../model/figures.ts';
import type { Questions } from '../model/jobs.ts';
import { runJob } from './job.ts';
import { note } from './parts.ts';
import { state, update, type Worth } from './state.ts';

const TYPING_PAUSE_MS = 250;

/** Starts to work out the exact worth of the strategy at one place, unless that is under way. */
export function askWorth(at: number, question?: Questions['worth']): void {
  if (state.worths[at]?.question === JSON.stringify(question)) return;
  state.worths[at]?.job.abort();
  state.worths[at] = undefined;
  if (!question) return;
  const worth: Worth = { question: JSON.stringify(question), job: new AbortController() };
  const { signal } = worth.job;
  state.worths[at] = worth;
  setTimeout(() => {
    if (signal.aborted) return;
    void runJob('worth', question, signal, (exact) => (worth.exact = exact)).then((failure) => {
      worth.whyNot = failure && inPlainWords(failure);
      update();
    });
  }, TYPING_PAUSE_MS);
}

function inPlainWords(failure: string): string {
  if (failure.includes('it is a function')) return 'its bets can grow without end';
  if (failure.includes('it is over the limit')) return 'it can take too many different turns';
  return failure.replace(/^it has no exact answer(: |, as )|\.$/g, '');
}

export function worthView(worth?: Worth) {
  if (!worth) return note('Its exact worth will show once the mistake is mended.');
  const { exact, whyNot } = worth;
  if (whyNot) return note(`No exact worth: ${whyNot}. You can still play it.`);
  if (!exact) return note('Working out its exact worth…');
  const longRun = meanResult(exact.netPerShooter);
  const first = meanResult(exact.firstShooter.netPerShooter);
  const figure = (label: string, value: string) =>
    html`<div>
      <dt>${label}</dt>
      <dd>${value}</dd>
    </div>`;
  return html`
    <dl class="key-figures">
      ${figure('Worth a shooter', longRun)}
      ${figure('House edge', percent(Math.abs(exact.edge) < 5e-5 ? 0 : exact.edge))}
      ${figure('Usual swing', `±${money(exact.sdPerShooter)}`)}
    </dl>
    ${first === longRun ? '' : note(`That is the long run. The first shooter is worth ${first}.`)}
  `;
}
