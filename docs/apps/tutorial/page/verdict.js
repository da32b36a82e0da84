// What the page says of the reader's code, under the editor.
import { button, html } from '../../shared/dom.js';

const CHANGED = 'The code has changed since it was checked.';

/** `showFault` puts the rolls of a wrong answer on the table. */
export function createVerdict(showFault) {
  const element = html('div', { class: 'verdict', role: 'status' });
  let outdated;

  function fill(state, ...children) {
    outdated = undefined;
    element.dataset.state = state;
    element.replaceChildren(...children.filter(Boolean));
  }

  const detailsOf = ({ title, slips = [], message, advice, printed = [], play }) => [
    html('p', { class: 'title' }, title),
    message && lines(message.split('\n')),
    ...slips.map(({ line, cause }) =>
      html('p', { class: 'slip' }, html('b', {}, `Line ${line}: `), cause),
    ),
    advice && html('p', {}, advice),
    printed.length > 0 && html('div', { class: 'printed' }, 'Your code logged:', lines(printed)),
    play && button('Put these rolls on the table', () => showFault(play)),
  ];

  return {
    element,
    say: (text) => fill('', text && html('p', {}, text)),
    show: (outcome) => fill(outcome.ok ? 'right' : 'wrong', ...detailsOf(outcome)),
    /** Praise is withdrawn. A fault stays to be read while it is mended. */
    showOutdated(outcome) {
      // A screen reader would repeat it for each key.
      if (outcome === outdated) return;
      const details = outcome.ok
        ? []
        : detailsOf({ ...outcome, title: `Before: ${outcome.title}` });
      fill('outdated', html('p', {}, CHANGED), ...details);
      outdated = outcome;
    },
    bringIntoView: () => element.scrollIntoView({ block: 'nearest' }),
  };
}

/** Lines of plain text. One that wraps goes on under its own text, past any label. */
function lines(texts) {
  const rows = texts.map((text) => {
    const [lead] = /^ +(?:(?:Expected|Got|Rule): +)?|^/.exec(text);
    return html('span', {}, html('b', {}, lead), html('span', {}, text.slice(lead.length)));
  });
  return html('samp', {}, ...rows);
}
