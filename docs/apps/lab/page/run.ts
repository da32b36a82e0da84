// The button that plays the sessions or stops them, and the report that they give.
import { html } from 'lit-html';
import * as z from 'zod/mini';
import { find } from '../../shared/find.ts';
import { whole } from '../../shared/numbers.ts';
import { readFields, type Options } from '../model/fields.ts';
import { counted } from '../model/figures.ts';
import type { Comparison, Outlook } from '../model/report.ts';
import { setupSchema, type Setup } from '../model/setup.ts';
import { runJob } from './job.ts';
import { goTo } from './parts.ts';
import { desk, state, update } from './state.ts';

const MEND = 'Mend what is marked in red first.';

/** Plays the comparison and each strategy's outlook side by side. It says if they gave a report. */
async function run(setup: Setup, options: Options): Promise<boolean> {
  const { strategies: entries } = setup;
  const { sessions } = options;
  const job = new AbortController();
  let comparison: Comparison | undefined;
  const soFar = entries.map((): Outlook | undefined => undefined);
  function progress() {
    const played = Math.min(...[comparison, ...soFar].map((each) => each?.played ?? 0));
    update({ run: { job, played, sessions }, status: 'Playing…' });
  }

  progress();
  const failures = await Promise.all([
    runJob('compare', { entries, options }, job.signal, (answer) => {
      comparison = answer;
      progress();
    }),
    ...entries.map((entry, at) =>
      runJob('outlook', { entry, options }, job.signal, (answer) => {
        soFar[at] = answer;
        progress();
      }),
    ),
  ]);

  const failure = failures.find(Boolean);
  const outlooks = soFar.filter((each) => each !== undefined);
  const report = comparison &&
    outlooks.length === entries.length && { setup, comparison, outlooks };
  const played = counted(report ? report.comparison.played : 0, 'session');
  const early = `Stopped after ${played}${failure ? `: ${failure}` : ''}.`;
  const status = state.run?.played === sessions ? `Played ${played}.` : early;
  if (report) desk.memory.rememberJson('report-2', report);
  update({ run: undefined, status, ...(report && { report, watch: undefined }) });
  return Boolean(report);
}

export function play(): void {
  const setup = desk.setup();
  const { options } = readFields(setup.fields);
  if (!options || document.querySelector('[aria-invalid=true]')) {
    update({ status: MEND });
    find('[aria-invalid=true]', HTMLElement).focus();
    return;
  }
  void run(setup, options).then((hasReport) => {
    // Whoever has gone on typing meanwhile is left in peace.
    const isTyping = document.activeElement?.matches('input, select, [role=textbox]');
    if (hasReport && !isTyping) goTo('results');
  });
}

/** A report of the first format lacks the chances and the bankroll. Its seed gives them. */
export function completeStoredReport(): void {
  const schema = z.object({ setup: setupSchema, played: z.number() });
  const { data } = schema.safeParse(desk.memory.recallJson('report-1'));
  const options = data && readFields(data.setup.fields).options;
  if (options && !state.report) void run(data.setup, { ...options, sessions: data.played });
}

export function runView(options: Options | undefined, isSound: boolean) {
  const { run, status } = state;
  const offer = `Play ${options ? counted(options.sessions, 'session') : 'the sessions'}`;
  const stop = () => run?.job.abort();
  const progress =
    run &&
    html`
      <progress aria-label="Sessions played" value=${run.played} max=${run.sessions}></progress>
      <span id="count" class="note">${whole(run.played)} of ${whole(run.sessions)}</span>
    `;
  const said = status === MEND && isSound ? '' : status;
  return html`
    <div class="run">
      <button id="play" class="primary" @click=${run ? stop : play}>${run ? 'Stop' : offer}</button>
      ${progress}
      <span id="status" class=${run ? 'unseen' : 'note'} role="status">${said}</span>
    </div>
  `;
}
