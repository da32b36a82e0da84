import 'simcraps/table-element';
// Keeps the table's game. A game leaves the table only for the shelf, or for its own next state.
import { button, byId, html } from '../shared/dom.js';
import { openMemory } from '../shared/memory.ts';
import { gameIn } from '../shared/saves.js';
import { listItem } from './list-item.js';
import { openShelf } from './shelf.js';

const UNKEPT = 'This browser’s storage is off or full: your play lasts until you leave the page.';

const element = document.querySelector('craps-table');
const [notice, unkept, earlier, afresh] = ['notice', 'unkept', 'earlier', 'afresh'].map(byId);
const memory = openMemory('play');
const shelf = openShelf(memory);

/** The stored save that this tab last read or wrote. Any other is another tab's work. */
let known = null;
let isKept = true;

function notify(words, ...buttons) {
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
    notify('Another tab had played on. Its game is now under “Earlier games”.');
  }
  // Until the shelf is safe, the stored game may be the only copy of one that is on it.
  const isSafe = shelf.keep();
  known = isSafe ? element.save() : stored;
  setKept(isSafe && memory.remember('game', known));
}

/** Shelves the game on the table and returns its save, unless it has not begun. */
function putAway() {
  if (element.table.events[0]?.type === 'started') return null;
  const save = element.save();
  shelve(save);
  return save;
}

function resume(save) {
  const last = putAway();
  element.restore(save);
  notify(`You are back at that game.${last ? ' The other is under “Earlier games”.' : ''}`);
  keep();
  if (isKept) shelf.remove(save);
  drawShelf();
  afresh.focus();
}

function read(save) {
  known = save;
  if (gameIn(save)) element.restore(save);
  else {
    shelve(save);
    notify(
      'The saved game is damaged, and would not open. It is under “Earlier games”, untouched.',
    );
    keep();
  }
}

afresh.addEventListener('click', () => {
  const last = putAway();
  element.table = null;
  const back = last ? [button('Go back', () => resume(last))] : [];
  notify(last ? 'A new game. Your last one is kept.' : 'A new game, with new dice.', ...back);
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
  notify('You played in another tab, and this table has caught up.');
  read(save);
});
addEventListener('storage', ({ key }) => key?.includes(':earlier:') && drawShelf());
