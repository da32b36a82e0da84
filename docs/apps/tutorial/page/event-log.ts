import { html, render } from 'lit-html';
import type { CrapsEvent } from 'simcraps';
import { find } from '../../shared/find.ts';
import { gameIn } from './table.ts';

const MOST_SHOWN = 4;

/** Lists the latest events of a section's game, as the reader's `count` would get them. */
export function setUpEventLog(section: Element): void {
  let events: CrapsEvent[] = [];
  function add(event: CrapsEvent) {
    events = event.type === 'started' ? [event] : [...events, event].slice(-MOST_SHOWN);
    render(events.map(item), find('.log', HTMLElement, section));
  }

  const game = gameIn(section);
  game.simulation.events.forEach(add);
  game.addEventListener('craps-event', ({ detail }) => {
    add(detail);
  });
}

function item({ type, ...fields }: CrapsEvent) {
  const texts = Object.entries(fields)
    .filter(([name]) => name !== 'seq')
    .map(([name, value]) => `${name}:\u00a0${JSON.stringify(value)}`);
  return html`<li><b>${type}</b> ${texts.join(', ')}</li>`;
}
