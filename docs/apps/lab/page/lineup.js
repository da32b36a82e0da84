import { button, byId } from '../../shared/dom.js';
import { readEntry } from '../model/entry.js';
import { readFields } from '../model/fields.js';
import { LETTERS } from '../model/setup.js';
import { createCard } from './card.js';

const SUGGESTED = ['martingale', 'place-6-8', 'dont-pass', 'pass'];

/** The cards of the strategies to compare. A file that leaves one is set aside, never lost. */
export function startLineup(desk) {
  const cards = [];
  const [add, note] = [byId('add'), byId('set-aside')];

  function takeOut(at, ...replacement) {
    const entry = desk.setup().strategies[at];
    const wasWork = desk.setAside(entry);
    desk.change(({ strategies }) => strategies.splice(at, 1, ...replacement));
    if (!wasWork) return;
    const undo = button('Undo', () => {
      const isFull = desk.setup().strategies.length === LETTERS.length;
      if (replacement.length > 0 || isFull) takeOut(Math.min(at, cards.length - 1), entry);
      else desk.change(({ strategies }) => strategies.splice(at, 0, entry));
      note.replaceChildren();
      (cards[at] ?? cards.at(-1)).picker.focus();
    });
    const where = 'is kept under “Set aside”, at the end of each list of strategies.';
    note.replaceChildren(`“${readEntry(entry).name}” ${where} `, undo);
  }

  function addCard(at) {
    cards[at] = createCard(LETTERS[at], {
      edit: (entry) => desk.change(({ strategies }) => (strategies[at] = entry)),
      replace: (entry) => takeOut(at, entry),
      remove() {
        takeOut(at);
        add.focus();
      },
    });
    byId('cards').append(cards[at].element);
  }

  add.addEventListener('click', () => {
    desk.change(({ strategies }) => {
      const isNew = (name) => !strategies.some(({ builtIn }) => builtIn === name);
      strategies.push({ builtIn: SUGGESTED.find(isNew) });
    });
    cards.at(-1).picker.focus();
  });

  desk.follow(({ strategies, fields }) => {
    for (const card of cards.splice(strategies.length)) card.close();
    while (cards.length < strategies.length) addCard(cards.length);
    const { table } = readFields(fields);
    const around = { table, files: desk.files(), isAlone: strategies.length === 1 };
    strategies.forEach((entry, at) => cards[at].show(entry, around));
    add.hidden = strategies.length === LETTERS.length;
  });
}
