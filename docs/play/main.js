// Keeps the table's game. A game leaves the table only for the shelf, or for its own next state.
import { Table } from 'simcraps/table';
import { button, html } from '../tutorial/page/dom.js';
import { openMemory } from '../tutorial/page/memory.js';
import { gameIn, listItem } from './saves.js';
import { openShelf } from './shelf.js';

const UNKEPT = 'This browser’s storage is off or full: your play lasts until you leave the page.';

const element = document.querySelector('craps-table');
const [notice, unkept, earlier, afresh] = ['notice', 'unkept', 'earlier', 'afresh'].map((id) =>
  document.getElementById(id),
);
const memory = openMemory('play');
const shelf = openShelf(memory);

/** The stored save that this tab last read or wrote. Any other is another tab's work. */
let known = null;
let isKept = true;

function say(words, ...buttons) {
  const close = button('OK', () => {
    notice.replaceChildren();
    afresh.focus({ preventScroll: true });
  });
  notice.replaceChildren(html('p', {}, words), ...buttons, close);
}

function setKept(value) {
  if (value !== isKept) unkept.replaceChildren(...(value ? [] : [html('p', {}, UNKEPT)]));
  isKept = value;
}

function drawShelf() {
  const items = shelf.list().map((save) => listItem(save, resume));
  earlier.querySelector('ul').replaceChildren(...items);
  earlier.hidden = items.length === 0;
}

function shelve(save) {
  shelf.add(save);
  drawShelf();
}

function keep() {
  const stored = memory.recall('game');
  if (stored !== null && stored !== known) {
    shelve(stored);
    say('Another tab had played on. Its game is now under “Earlier games”.');
  }
  // Until the shelf is safe, the stored game may be the only copy of one that is on it.
  const isSafe = shelf.keep();
  known = isSafe ? Table.save(element.table) : stored;
  setKept(isSafe && memory.remember('game', known));
}

/** Opens a game, or a new one for null. The first step keeps it from passing for the next move. */
function open(table) {
  element.table = null;
  if (table) element.table = table;
}

/** Puts another game on the table. Returns the save of the last one, unless it had not begun. */
function change(table) {
  const save = element.table.events[0]?.type === 'started' ? null : Table.save(element.table);
  if (save) shelve(save);
  open(table);
  return save;
}

function resume(save) {
  const last = change(gameIn(save));
  say(`You are back at that game.${last ? ' The other is under “Earlier games”.' : ''}`);
  keep();
  if (isKept) shelf.remove(save);
  drawShelf();
  afresh.focus();
}

function read(save) {
  known = save;
  const table = gameIn(save);
  if (table) open(table);
  else {
    shelve(save);
    say('The saved game is damaged, and would not open. It is under “Earlier games”, untouched.');
    keep();
  }
}

afresh.addEventListener('click', () => {
  const last = change(null);
  const back = last ? [button('Go back', () => resume(last))] : [];
  say(last ? 'A new game. Your last one is kept.' : 'A new game, with new dice.', ...back);
  keep();
});

// A move is kept as soon as it is made, while its dice are still in the air.
element.addEventListener('craps-table-action', () => {
  queueMicrotask(() => {
    notice.replaceChildren();
    keep();
  });
});

setKept(memory.remember('opened', 'yes'));
const stored = memory.recall('game');
if (stored !== null) read(stored);
drawShelf();
memory.follow('game', (save) => {
  if (save === known || !isKept) return;
  say('You played in another tab, and this table has caught up.');
  read(save);
});
addEventListener('storage', ({ key }) => key?.includes(':earlier:') && drawShelf());
