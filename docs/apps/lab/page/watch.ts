// A session of the comparison, played on a table.
import { html } from 'lit-html';
import type { Player } from 'simcraps/table';
import 'simcraps/table-element';
import type { Entry } from '../model/entry.ts';
import type { Options } from '../model/fields.ts';
import { counted, result } from '../model/figures.ts';
import { replayOf } from '../model/replay.ts';
import { button, goTo, valueOf } from './parts.ts';
import { state, update, type Watch } from './state.ts';

const SPEEDS = { Slow: 1, Brisk: 3, Fast: 12 };
const FASTEST = 1000;

/** Closing the table takes the focus back to `opener`. */
export function startWatching(
  { title, entry, number, net }: { title: string; entry: Entry; number: number; net: number },
  options: Options,
  opener: HTMLElement,
): void {
  const { table, strategy, rolls, leave } = replayOf(entry, options, number);
  const element = document.createElement('craps-table');
  Object.assign(element, { table, strategy, speed: state.speed, autoplay: true });
  const watch: Watch = { title, element, opener, rolls, rolled: 0, net };
  const player = () => element.table.players[0] as Player;

  element.addEventListener('craps-table-event', ({ detail }) => {
    if (detail.type !== 'rolled' || ++watch.rolled < rolls) return;
    if (element.strategy) for (const action of leave(player())) void element.dispatch(action);
    const { rail, bets } = player();
    watch.endedAt = bets.reduce((sum, { amount }) => sum + amount, rail - options.rail);
  });
  for (const type of ['craps-table-change', 'craps-table-dismiss'])
    element.addEventListener(type, () => {
      update();
    });
  update({ watch });
  goTo('watch');
  // A phone needs all of its height for the felt.
  if (matchMedia('(max-width: 760px)').matches) element.scrollIntoView();
}

function ending({ rolls, net, endedAt }: Watch): string {
  if (endedAt === undefined) return '';
  const aside =
    endedAt === net ? '' : ` You changed the bets: left alone, it ends at ${result(net)}.`;
  return `Over after ${counted(rolls, 'roll')}, at ${result(endedAt)}.${aside}`;
}

export function watchView(watch: Watch) {
  const { title, element, opener, rolls, rolled, net } = watch;
  const isPlaying = element.strategy !== null && rolled < rolls;
  const count = `Roll ${rolled} of ${rolls}. Left alone, it ends at ${result(net)}.`;
  const option = ([label, speed]: [string, number]) =>
    html`<option value=${speed} ?selected=${speed === state.speed}>${label}</option>`;

  function setSpeed(event: Event) {
    element.speed = Number(valueOf(event));
    update({ speed: element.speed });
  }
  function skip() {
    Object.assign(element, { speed: FASTEST, autoplay: true });
  }
  function close() {
    update({ watch: undefined });
    opener.focus();
  }
  return html`
    <section id="watch" aria-labelledby="watch-title">
      <h3 id="watch-title" tabindex="-1">${title}</h3>
      <div class="actions">
        <div class="field">
          <select aria-label="Speed" @change=${setSpeed}>
            ${Object.entries(SPEEDS).map(option)}
          </select>
        </div>
        <button aria-disabled=${!isPlaying} @click=${isPlaying ? skip : null}>
          Run to the end
        </button>
        ${button('Close', close)}
        <span>${rolled < rolls ? count : ''}<b id="ending" role="status">${ending(watch)}</b></span>
      </div>
      ${element}
    </section>
  `;
}
