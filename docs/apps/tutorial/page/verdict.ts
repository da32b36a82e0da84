// What the page says of the reader's code, under the editor.
import { html, nothing } from 'lit-html';
import type { Outcome, Play } from '../outcome.ts';

type ShowFault = (play: Play) => void;

const CHANGED = 'The code has changed since it was checked.';

const box = (state: string, content: unknown) =>
  html`<div class="verdict" role="status" data-state=${state}>${content}</div>`;

export const saying = (words: string) => box('', words ? html`<p>${words}</p>` : nothing);

export const verdictOn = (outcome: Outcome, showFault: ShowFault) =>
  box(outcome.ok ? 'right' : 'wrong', detailsOf(outcome, showFault));

/** Praise is withdrawn. A fault stays to be read while it is mended. */
export function outdatedVerdictOn(outcome: Outcome, showFault: ShowFault) {
  const before = { ...outcome, title: `Before: ${outcome.title}` };
  const details = outcome.ok ? nothing : detailsOf(before, showFault);
  return box('outdated', [html`<p>${CHANGED}</p>`, details]);
}

function detailsOf(outcome: Outcome, showFault: ShowFault) {
  const { title, message, slips = [], advice, printed = [], play } = outcome;
  return [
    html`<p class="title">${title}</p>`,
    message && lines(message.split('\n')),
    slips.map(({ line, cause }) => html`<p class="slip"><b>Line ${line}:</b> ${cause}</p>`),
    advice && html`<p>${advice}</p>`,
    printed.length > 0 && html`<div class="printed">Your code logged:${lines(printed)}</div>`,
    play &&
      html`<button type="button" @click=${showFault.bind(null, play)}>
        Put these rolls on the table
      </button>`,
  ].filter(Boolean);
}

/** Lines of plain text. One that wraps goes on under its own text, past any label. */
function lines(texts: readonly string[]) {
  const rows = texts.map((text) => {
    const [lead = ''] = /^ +(?:(?:Expected|Got|Rule): +)?/.exec(text) ?? [];
    return html`<span><b .textContent=${lead}></b><span>${text.slice(lead.length)}</span></span>`;
  });
  return html`<samp>${rows}</samp>`;
}
