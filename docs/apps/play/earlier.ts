// The list of earlier games.
import { html, render } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { repeat } from 'lit-html/directives/repeat.js';
import type { Player, Table } from 'simcraps/table';
import { find } from '../shared/find.ts';
import { dollars } from '../shared/numbers.ts';
import { gameIn } from '../shared/saves.ts';
import { describeRules } from './house-rules.ts';
import type { EarlierGame, openShelf } from './shelf.ts';

const DATES = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeStyle: 'short' });

function summaryOf({ players, shooter, point, rules }: Table) {
  const { rail, bets } = players[0] as Player;
  const staked = bets.reduce((sum, { amount }) => sum + amount, 0);
  return html`<b>${dollars(rail)} on the rail</b>
    <span>${dollars(staked)} in bets, shooter ${shooter}, point ${point ?? 'off'}</span>
    <span>${describeRules(rules)}</span>`;
}

/** Gives the function that draws the list. `leave` takes the focus when the last game has gone. */
export function listEarlierGames(
  shelf: ReturnType<typeof openShelf>,
  resume: (save: string) => void,
  leave: () => void,
) {
  const section = find('#earlier', HTMLElement);
  const list = find('ul', HTMLElement, section);
  const tables = new Map<string, Table | null>();
  /** The save that the visitor is being asked about. */
  let doomed: string | null = null;

  function remove(save: string): void {
    shelf.remove(save);
    draw();
    if (section.hidden) leave();
    else find('h2', HTMLElement, section).focus({ preventScroll: true });
  }

  function toggleQuestion(save: string): void {
    doomed = doomed === save ? null : save;
    draw();
  }

  // "Keep" takes the place of "Delete", so that no second click or key deletes anything.
  function item({ save, date }: EarlierGame) {
    if (!tables.has(save)) tables.set(save, gameIn(save));
    const table = tables.get(save);
    const address = guard([save], () => URL.createObjectURL(new Blob([save])));
    const open = table
      ? html`<button type="button" @click=${resume.bind(null, save)}>Resume</button>`
      : html`<a class="button" href=${address} download="craps-game.json">Download</a>`;
    const confirm = html`<button type="button" class="danger" @click=${remove.bind(null, save)}>
      Delete for good
    </button>`;
    const damaged = html`<b>A damaged save</b> <span>Kept as it was found</span>`;
    const when = date && html`<time datetime=${date.toISOString()}>${DATES.format(date)}</time>`;
    return html`<li class="card">
      <p>${table ? summaryOf(table) : damaged} <span class="note">${when ?? 'No date'}</span></p>
      <div class="actions">
        ${doomed === save ? confirm : open}
        <button type="button" @click=${toggleQuestion.bind(null, save)}>
          ${doomed === save ? 'Keep' : 'Delete'}
        </button>
      </div>
    </li>`;
  }

  function draw(): void {
    const games = shelf.list();
    section.hidden = games.length === 0;
    render(
      repeat(games, ({ save }) => save, item),
      list,
    );
  }
  return draw;
}
