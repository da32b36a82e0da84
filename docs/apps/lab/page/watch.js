import { formatResult } from '../../../../src/text/figures.ts';
import { formatCount } from '../../../../src/text/numbers.ts';
import { byId, html, say } from '../../shared/dom.js';
import { replayOf, takeDowns } from '../model/replay.js';

const FASTEST = 1000;

export function closeTable() {
  byId('watch').hidden = true;
  byId('felt').replaceChildren();
}

/** Plays a session of the comparison on a table. Closing it takes the focus back to `opener`. */
export function watch({ title, entry, number, net }, options, opener) {
  const { table, strategy, rolls } = replayOf(entry, options, number);
  const [section, speed, skip] = ['watch', 'speed', 'skip'].map(byId);
  const element = html('craps-table', { speed: speed.value, autoplay: '' });
  Object.assign(element, { table, strategy });
  let rolled = 0;

  function showEnd(rail) {
    const result = rail - options.rail;
    const ending = `Over after ${formatCount(rolls, 'roll')}, at ${formatResult(result)}.`;
    const aside = ` You changed the bets: left alone, it ends at ${formatResult(net)}.`;
    say(byId('ending'), result === net ? ending : ending + aside);
  }

  element.addEventListener('craps-table-event', ({ detail }) => {
    if (detail.type !== 'rolled') return;
    say(byId('roll-count'), `Roll ${++rolled} of ${rolls}. It will end at ${formatResult(net)}.`);
    if (rolled < rolls) return;
    element.removeAttribute('autoplay');
    for (const action of takeDowns(element.table.players[0].bets)) element.dispatch(action);
    say(byId('roll-count'));
    showEnd(element.table.players[0].rail);
  });
  speed.onchange = () => element.setAttribute('speed', speed.value);
  skip.onclick = () => {
    element.setAttribute('speed', FASTEST);
    if (rolled < rolls) element.setAttribute('autoplay', '');
  };
  byId('close').onclick = () => {
    closeTable();
    opener.focus();
  };

  say(byId('watch-title'), title);
  say(byId('roll-count'), `Roll 0 of ${rolls}. It will end at ${formatResult(net)}.`);
  say(byId('ending'));
  byId('felt').replaceChildren(element);
  section.hidden = false;
  byId('watch-title').focus({ preventScroll: true });
  section.scrollIntoView();
}
