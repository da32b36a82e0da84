import { formatCount, formatNumber } from '../../../../src/text/numbers.ts';
import { byId, say } from '../../shared/dom.js';
import { readFields } from '../model/fields.js';
import { fingerprint } from '../model/setup.js';
import { startJob } from './job.js';
import { showReport } from './results.js';

const STALE = 'These results are out of date. Play again to take in your changes.';
const MEND = 'Mend what is marked in red first.';

/** The button that plays the sessions or stops them, and the report that they give. */
export function startRun(desk) {
  const [play, progress, status] = ['play', 'progress', 'status'].map(byId);
  const firstMistake = () => document.querySelector('[aria-invalid=true]');
  let report = desk.report();
  let stop = null;

  function draw() {
    const setup = desk.setup();
    const { options } = readFields(setup.fields);
    const isStale = report !== null && fingerprint(report.setup) !== fingerprint(setup);
    const offer = `Play ${options ? formatCount(options.sessions, 'session') : 'the sessions'}`;
    say(play, stop ? 'Stop' : offer);
    progress.hidden = !stop;
    byId('results').classList.toggle('stale', isStale);
    say(byId('stale'), isStale ? STALE : '');
    if (status.textContent === MEND && !firstMistake()) say(status);
  }

  function start(setup) {
    const { sessions } = readFields(setup.fields).options;
    let latest = null;
    function hear(soFar) {
      latest = soFar;
      progress.value = soFar.played / sessions;
      say(byId('count'), `${formatNumber(soFar.played)} of ${formatNumber(sessions)}`);
    }
    function end(failure) {
      const played = formatCount(latest?.played ?? 0, 'session');
      const early = `Stopped after ${played}${failure ? `: ${failure}` : ''}.`;
      say(status, latest?.played === sessions ? `Played ${played}.` : early);
      say(byId('count'));
      stop = null;
      if (latest) {
        desk.keepReport((report = latest));
        showReport(report);
      }
      draw();
      // Whoever has gone on typing meanwhile is left in peace.
      if (latest && !document.activeElement.matches('input, textarea, select')) {
        byId('results-title').focus({ preventScroll: true });
        byId('results').scrollIntoView();
      }
    }
    const stopJob = startJob('compare', setup, hear, end);
    stop = () => {
      stopJob();
      end();
    };
    progress.value = 0;
    say(status, 'Playing…');
    draw();
  }

  function press() {
    if (stop) return stop();
    const mistake = firstMistake();
    if (!mistake) return start(desk.setup());
    say(status, MEND);
    mistake.closest('details')?.toggleAttribute('open', true);
    mistake.focus();
  }

  play.addEventListener('click', press);
  byId('terms').addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || !event.target.matches('input') || stop) return;
    event.preventDefault();
    play.focus();
    press();
  });
  if (report) showReport(report);
  desk.follow(draw);
}
