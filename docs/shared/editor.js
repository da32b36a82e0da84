// A plain textarea with see-through text, over a coloured copy with line numbers. Tab is left
// alone, so that it moves the focus as everywhere else.
import { html } from './dom.js';

const COLOURED = ['comment', 'string', 'number', 'keyword'];
/** Past this many characters, colouring on each key would make typing slow. */
const MOST_COLOURED = 20_000;
const INDENT = '  ';

/** Fills an element with code, a child for each line. */
export function paint(element, code, tokenize) {
  const lines = [html('span', { class: 'line' })];
  for (const { kind, text } of tokenize(code)) {
    for (const [at, part] of text.split('\n').entries()) {
      if (at > 0) lines.push(html('span', { class: 'line' }));
      lines.at(-1).append(COLOURED.includes(kind) ? html('span', { class: kind }, part) : part);
    }
  }
  element.replaceChildren(...lines);
}

/** `tokenize` cuts the text into `{ kind, text }` to colour it. */
export function createEditor(textarea, tokenize) {
  const copy = html('pre', { 'aria-hidden': 'true' });
  const frame = html('div', { class: 'editor' }, copy);
  textarea.replaceWith(frame);
  frame.append(textarea);
  for (const name of ['autocapitalize', 'autocomplete', 'autocorrect']) {
    textarea.setAttribute(name, 'off');
  }
  textarea.spellcheck = false;

  function repaint() {
    const isPlain = frame.classList.toggle('plain', textarea.value.length > MOST_COLOURED);
    paint(copy, isPlain ? '' : textarea.value, tokenize);
  }

  /** Replaces the selection as typing does, so that the reader can undo it. */
  function type(text) {
    if (document.execCommand('insertText', false, text)) return;
    textarea.setRangeText(text, textarea.selectionStart, textarea.selectionEnd, 'end');
    textarea.dispatchEvent(new Event('input'));
  }

  textarea.addEventListener('input', repaint);
  textarea.addEventListener('keydown', (event) => {
    if (event.isComposing || event.ctrlKey || event.metaKey) return;
    const { value, selectionStart: caret, selectionEnd } = textarea;
    const lineSoFar = value.slice(0, caret).split('\n').at(-1);
    if (event.key === 'Enter') {
      event.preventDefault();
      type(`\n${/^ */.exec(lineSoFar)[0]}${lineSoFar.trimEnd().endsWith('{') ? INDENT : ''}`);
    } else if (event.key === '}' && caret === selectionEnd && /^ {2,}$/.test(lineSoFar)) {
      textarea.setSelectionRange(caret - INDENT.length, caret);
    }
  });
  repaint();

  return {
    /** Shows code that was written elsewhere. It is no input of the reader's. */
    load(text) {
      if (text === textarea.value) return;
      textarea.value = text;
      repaint();
    },
    replaceAll(text) {
      textarea.focus();
      textarea.select();
      type(text);
    },
    /** Marks one line, or none, until the next change. */
    markLine(line) {
      for (const [at, element] of [...copy.children].entries()) {
        element.classList.toggle('marked', at + 1 === line);
      }
    },
  };
}
