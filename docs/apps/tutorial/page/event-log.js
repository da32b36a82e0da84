import { html } from '../../shared/dom.js';

const MOST_SHOWN = 4;

/** Lists the latest events of a section's game, as the reader's `count` would get them. */
export function setUpEventLog(section) {
  const log = section.querySelector('.log');
  const add = ({ type, ...fields }) => {
    if (type === 'started') log.replaceChildren();
    const text = Object.entries(fields)
      .filter(([name]) => name !== 'seq')
      .map(([name, value]) => `${name}:\u00a0${JSON.stringify(value)}`);
    log.append(html('li', {}, html('b', {}, type), ` ${text.join(', ')}`));
    if (log.children.length > MOST_SHOWN) log.firstElementChild.remove();
  };
  const game = section.querySelector('craps-game');
  game.simulation.events.forEach(add);
  game.addEventListener('craps-event', ({ detail }) => add(detail));
}
