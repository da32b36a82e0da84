import { formatMeanResult, formatMoney } from '../../../../src/text/figures.ts';
import { html } from '../../shared/dom.js';
import { percent } from '../../shared/numbers.ts';
import { startJob } from './job.js';
import { figures } from './parts.js';

const TYPING_PAUSE_MS = 250;

const note = (text) => html('p', { class: 'note' }, text);

function inPlainWords(whyNotExact) {
  if (whyNotExact.startsWith('it is a function')) return 'its bets can grow without end.';
  if (whyNotExact.startsWith('it is over the limit'))
    return 'it can take too many different turns.';
  return whyNotExact.replace(/\.?$/, '.');
}

/** Gives a function that shows in `element` the exact worth of `{ entry, unit, rules }`, or none. */
export function createWorth(element) {
  let [asked, timer, stop] = [];
  const remark = (text) => element.replaceChildren(note(text));

  function show({ exact, whyNotExact }) {
    if (!exact)
      return remark(`No exact worth: ${inPlainWords(whyNotExact)} You can still play it.`);
    const [longRun, first] = [exact, exact.firstShooter].map(({ netPerShooter }) =>
      formatMeanResult(netPerShooter),
    );
    element.replaceChildren(
      figures([
        ['Worth a shooter', longRun],
        ['House edge', percent(Math.abs(exact.edge) < 5e-5 ? 0 : exact.edge)],
        ['Usual swing', `±${formatMoney(exact.sdPerShooter)}`],
      ]),
    );
    if (first !== longRun)
      element.append(note(`That is the long run. The first shooter is worth ${first}.`));
  }

  return (question) => {
    if (JSON.stringify(question) === asked) return;
    asked = JSON.stringify(question);
    clearTimeout(timer);
    stop?.();
    if (!question) return remark('Its exact worth will show once the mistake is mended.');
    remark('Working out its exact worth…');
    const onEnd = (failure) => failure && remark(`No exact worth: ${failure}.`);
    timer = setTimeout(() => (stop = startJob('worth', question, show, onEnd)), TYPING_PAUSE_MS);
  };
}
