// Keeps the table's game. A game leaves the table only for the shelf, or for its own next state.
import { html, nothing, render } from 'lit-html';
import 'simcraps/table-element';
import { find } from '../shared/find.ts';
import { openMemory } from '../shared/memory.ts';
import { gameIn } from '../shared/saves.ts';
import { listEarlierGames } from './earlier.ts';
import { describeRules } from './house-rules.ts';
import { askForGame } from './new-game.ts';
import { openShelf } from './shelf.ts';

const UNKEPT = 'This browser’s storage is off or full: your play lasts until you leave the page.';

const element = find('craps-table', HTMLElement) as HTMLElementTagNameMap['craps-table'];
const afresh = find('#afresh', HTMLElement);
const memory = openMemory('play');
const shelf = openShelf(memory);
const drawShelf = listEarlierGames(shelf, resume, afresh.focus.bind(afresh));

/** The stored save that this tab last read or wrote. Any other is another tab's work. */
let known: string | null = null;
/** The game on the table, unless it has not begun. */
let inPlay: string | null = null;
let isKept = true;

/** `wayBack` is a save to offer. */
function notify(words: string | null, wayBack: string | null = null): void {
  const close = () => {
    notify(null);
    afresh.focus({ preventScroll: true });
  };
  const back =
    wayBack && html`<button type="button" @click=${resume.bind(null, wayBack)}>Go back</button>`;
  const notice = html`<p>${words}</p>
    ${back}<button type="button" @click=${close}>OK</button>`;
  render(words ? notice : nothing, find('#notice', HTMLElement));
}

function setKept(value: boolean): void {
  isKept = value;
  render(isKept ? nothing : html`<p>${UNKEPT}</p>`, find('#unkept', HTMLElement));
}

function shelve(save: string | null): void {
  if (save === null) return;
  shelf.add(save);
  drawShelf();
}

/** Takes note of the game that is on the table now, and returns its save. */
function look(): string {
  const { events, rules } = element.table;
  const save = element.save();
  inPlay = events[0]?.type === 'started' ? null : save;
  render(`House rules: ${describeRules(rules)}.`, find('#rules', HTMLElement));
  return save;
}

function keep(): void {
  const [stored, save] = [memory.recall('game'), look()];
  if (stored !== null && stored !== known) {
    shelve(stored);
    notify('Another tab had played on. Its game is now under “Earlier games”.');
  }
  // Until the shelf is safe, the stored game may be the only copy of one that is on it.
  const isSafe = shelf.keep();
  known = isSafe ? save : stored;
  setKept(isSafe && memory.remember('game', save));
}

/** The visitor plays it by hand, and a fresh start from it has its rules. */
function restore(save: string): void {
  element.strategy = null;
  element.rules = gameIn(save)?.rules ?? null;
  element.restore(save);
  look();
}

function resume(save: string): void {
  const last = inPlay;
  shelve(last);
  restore(save);
  notify(`You are back at that game.${last ? ' The other is under “Earlier games”.' : ''}`);
  keep();
  if (isKept) shelf.remove(save);
  drawShelf();
  afresh.focus({ preventScroll: true });
  scrollTo(0, 0);
}

function read(save: string): void {
  known = save;
  if (gameIn(save)) {
    restore(save);
    return;
  }
  shelve(save);
  notify('The saved game is damaged, and would not open. It is under “Earlier games”, untouched.');
  keep();
}

setKept(memory.remember('opened', 'yes'));
const stored = memory.recall('game');
if (stored === null) look();
else read(stored);
drawShelf();

afresh.addEventListener('click', () => {
  element.table = null;
  scrollTo(0, 0);
});
find('#choose', HTMLElement).addEventListener('click', () => {
  askForGame(element.table.rules, (rules, strategy) => {
    Object.assign(element, { rules, strategy, autoplay: strategy !== null, table: null });
    // A dialog that closes scrolls back to its button.
    requestAnimationFrame(() => {
      scrollTo(0, 0);
    });
  });
});

// This hears every fresh start: the page's own, and the table's when the money is gone.
element.addEventListener('craps-table-event', ({ detail }) => {
  if (detail.type !== 'started') return;
  shelve(inPlay);
  notify(inPlay ? 'A new game. Your last one is kept.' : 'A new game, with new dice.', inPlay);
  keep();
});

// A move is kept as soon as it is made, while its dice are still in the air.
element.addEventListener('craps-table-action', () => {
  queueMicrotask(() => {
    notify(null);
    keep();
  });
});

memory.follow('game', (save) => {
  if (save === known || !isKept) return;
  notify('You played in another tab, and this table has caught up.');
  read(save);
});
addEventListener('storage', ({ key }) => {
  if (key?.includes(':earlier:')) drawShelf();
});
