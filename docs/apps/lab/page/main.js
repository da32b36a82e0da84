import 'simcraps/table-element';
import { byId, say } from '../../shared/dom.js';
import { openDesk } from './desk.js';
import { startLineup } from './lineup.js';
import { startRun } from './run.js';
import { openLink, startSharing } from './share.js';
import { startTerms } from './terms.js';

const UNSAVED = 'This browser is not saving your work. Share it as a link to keep it.';

// The fragment may hold a shared setup, which a link within the page must not replace.
addEventListener('click', (event) => {
  const target = byId(event.target.closest('a[href^="#"]')?.hash.slice(1));
  if (!target) return;
  event.preventDefault();
  target.toggleAttribute('open', target.matches('details'));
  (target.querySelector(':scope > summary') ?? target).focus();
  target.scrollIntoView();
});

openLink().then((link) => {
  const desk = openDesk(link);
  startLineup(desk);
  startTerms(desk);
  startRun(desk);
  startSharing(desk);
  desk.follow(() => say(byId('unsaved'), desk.isSaved() ? '' : UNSAVED));
});
