import { describeStrategy, parseStrategy } from '../../../../src/entries/strategy.ts';
import { button, html, say } from '../../shared/dom.js';
import { createEditor } from '../../shared/editor.ts';
import { BUILT_IN, readEntry, STARTER, textOf, titleOf } from '../model/entry.js';
import { badge } from './parts.js';
import { createWorth } from './worth.js';

const TOKEN =
  /(?<comment>(?<=^|\s)#.*)|(?<keyword>\w[\w '’-]{0,40}(?=:))|(?<number>\$?\d+)|[a-z]+|[^]/gi;

const tokensOf = (text) =>
  Array.from(text.matchAll(TOKEN), ({ 0: text, groups }) => {
    return { text, kind: Object.keys(groups).find((kind) => groups[kind]) };
  });

const option = (label, entry) => html('option', { value: JSON.stringify(entry) }, label);
const group = (label, options) => options.length > 0 && html('optgroup', { label }, ...options);

/** One strategy's picker, editor and worth. It tells of each `edit`, `replace` and `remove`. */
export function createCard(letter, { edit, replace, remove }) {
  const picker = html('select', { 'aria-label': `Strategy ${letter}` });
  const removal = button('×', remove, 'remove');
  removal.setAttribute('aria-label', `Remove strategy ${letter}`);
  const about = html('p', { class: 'about' });
  const error = html('p', { class: 'error', id: `mistake-${letter}`, 'aria-live': 'polite' });
  const label = { 'aria-label': `Bets of strategy ${letter}`, 'aria-describedby': error.id };
  const textarea = html('textarea', label);
  const help = html('a', { href: '#crib' }, 'How to write a strategy');
  const summary = html('summary', {}, 'Edit its bets');
  const file = html('details', {}, summary, textarea, error, html('p', { class: 'note' }, help));
  const fixed = html('p', { class: 'note' }, 'It has no last step, so it cannot be edited.');
  const sentences = html('div', { class: 'sentences' });
  const worth = html('div', { class: 'worth' });
  const head = html(
    'div',
    { class: 'head' },
    badge(letter),
    html('div', { class: 'field' }, picker),
    removal,
  );
  const element = html(
    'li',
    { class: `card strategy-${letter}` },
    head,
    about,
    worth,
    file,
    fixed,
    sentences,
  );

  const editor = createEditor(textarea, tokensOf);
  const showWorth = createWorth(worth);
  let offered;
  textarea.addEventListener('input', () => edit({ text: textarea.value }));
  picker.addEventListener('change', () => replace(JSON.parse(picker.value)));

  /** The options stay while they can: a picker that is rebuilt loses the keyboard's place. */
  function offer(entry, name, files) {
    if (offered !== JSON.stringify(files)) {
      offered = JSON.stringify(files);
      const earlier = files.map((text, at) =>
        option(`${readEntry({ text }).name} (${files.length - at})`, { text }),
      );
      const builtIn = BUILT_IN.map((builtIn) => option(titleOf(builtIn), { builtIn }));
      picker.replaceChildren(
        html('option', {}),
        option('Write my own…', { text: STARTER }),
        ...[group('Built in', builtIn), group('Set aside', earlier)].filter(Boolean),
      );
    }
    const [edited] = picker.options;
    picker.value = JSON.stringify(entry);
    const isListed = picker.selectedIndex > 0;
    Object.assign(edited, { text: name, hidden: isListed, disabled: isListed });
    if (!isListed) edited.selected = true;
  }

  return {
    element,
    picker,
    show(entry, { table, files, isAlone }) {
      const { name, description, mistake } = readEntry(entry, table);
      const text = textOf(entry);
      offer(entry, name, files);
      removal.hidden = isAlone;
      say(about, description);
      const said = text && !mistake ? describeStrategy(parseStrategy(text).definition) : [];
      sentences.replaceChildren(
        ...said.map((part) => html('p', { class: 'note' }, part.join(' '))),
      );
      [file.hidden, fixed.hidden] = [text === null, text !== null];
      if (mistake || (!entry.builtIn && text !== textarea.value)) file.open = true;
      editor.load(text ?? '');
      editor.markLine(mistake?.line);
      textarea.setAttribute('aria-invalid', Boolean(mistake));
      say(
        error,
        mistake && `${mistake.line ? `Line ${mistake.line}` : 'Mistake'}: ${mistake.message}`,
      );
      showWorth(table && !mistake ? { entry, ...table } : null);
    },
    close() {
      showWorth(null);
      element.remove();
    },
  };
}
