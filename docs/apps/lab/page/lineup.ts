// The cards of the strategies to compare, and the files that are set aside.
import { html, noChange } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { find } from '../../shared/find.ts';
import { BUILT_IN, isWork, readEntry, STARTER, titleOf } from '../model/entry.ts';
import type { Entry, Reading } from '../model/entry.ts';
import { letterOf, MOST_STRATEGIES } from '../model/setup.ts';
import { editor } from './editor.ts';
import { badge, button, focus, goTo, note, notice, valueOf } from './parts.ts';
import { desk, state, update } from './state.ts';
import { worthView } from './worth.ts';

const SUGGESTED = ['martingale', 'place-6-8', 'dont-pass', 'pass'] as const;

export interface Card extends Reading {
  entry: Entry;
}

interface File {
  text: string;
  label: string;
}

const focusPicker = (at: number) => focus(`#cards .strategy-${letterOf(at)} select`);

function add(): void {
  const { strategies } = desk.setup();
  const taken = strategies.map((entry) => 'builtIn' in entry && entry.builtIn);
  const builtIn = SUGGESTED.find((name) => !taken.includes(name)) ?? 'pass';
  if (strategies.length < MOST_STRATEGIES) desk.splice(strategies.length, 0, { builtIn });
  update();
  focusPicker(strategies.length);
}

function takeOut(at: number, ...replacement: Entry[]): void {
  const entry = desk.splice(at, 1, ...replacement);
  if (entry && isWork(entry)) {
    const message = `“${readEntry(entry).name}” is kept under “Set aside”.`;
    const undo = () => {
      const { length } = desk.setup().strategies;
      const count = replacement.length > 0 || length === MOST_STRATEGIES ? 1 : 0;
      const place = Math.min(at, length - count);
      desk.splice(place, count, entry);
      update({ undoable: undefined });
      focusPicker(place);
    };
    state.undoable = { message, undo };
  }
  update();
}

function discard({ text, label }: File): void {
  desk.discard(text);
  const undo = () => {
    desk.keep({ text });
    update({ undoable: undefined });
    focus('#files summary');
  };
  update({ undoable: { message: `“${label}” is deleted.`, undo } });
  focus('#undoable button');
}

function picker({ entry, name }: Card, at: number, files: File[]) {
  const builtIns = BUILT_IN.map((builtIn) => ({ label: titleOf(builtIn), entry: { builtIn } }));
  const kept = files.map(({ label, text }) => ({ label, entry: { text } }));
  const starter = { label: 'Write my own…', entry: { text: STARTER } };
  const choices = [starter, ...builtIns, ...kept];
  const chosen = choices.find((each) => JSON.stringify(each.entry) === JSON.stringify(entry));
  const option = (choice: (typeof choices)[number]) =>
    html`<option value=${choices.indexOf(choice)} .selected=${live(choice === chosen)}>
      ${choice.label}
    </option>`;

  function pick(event: Event) {
    const { entry } = choices[Number(valueOf(event))] ?? starter;
    takeOut(at, entry);
    if ('text' in entry) find(`#file-${letterOf(at)}`, HTMLDetailsElement).open = true;
  }
  return html`
    <select aria-label="Strategy ${letterOf(at)}" @change=${pick}>
      <option ?hidden=${chosen} ?disabled=${chosen} .selected=${live(!chosen)}>${name}</option>
      ${option(starter)}
      <optgroup label="Built in">${builtIns.map(option)}</optgroup>
      ${kept.length > 0 ? html`<optgroup label="Set aside">${kept.map(option)}</optgroup>` : ''}
    </select>
  `;
}

function fileView(card: Card, at: number) {
  const { entry, text, mistake } = card;
  if (text === undefined) return note('It has no last step, so it cannot be edited.');
  const letter = letterOf(at);
  const error =
    mistake && `${mistake.line ? `Line ${mistake.line}` : 'Mistake'}: ${mistake.message}`;
  function edit(typed: string) {
    desk.edit(at, typed);
    update();
  }
  function help(event: Event) {
    // The fragment may hold a shared setup, which this link must not replace.
    event.preventDefault();
    find('#crib', HTMLDetailsElement).open = true;
    goTo('crib');
  }
  return html`
    <details id="file-${letter}" .open=${mistake ? live(true) : 'text' in entry || noChange}>
      <summary>Edit its bets</summary>
      ${editor(letter, card, edit)}
      <p id="mistake-${letter}" class="error" aria-live="polite">${error}</p>
      ${note(html`<a href="#crib" @click=${help}>How to write a strategy</a>`)}
    </details>
  `;
}

function cardView(card: Card, at: number, isAlone: boolean, files: File[]) {
  function remove() {
    takeOut(at);
    focus('#add');
  }
  const label = `Remove strategy ${letterOf(at)}`;
  return html`
    <li class="card strategy-${letterOf(at)}">
      <div class="head">
        ${badge(at)}
        <div class="field">${picker(card, at, files)}</div>
        <button class="remove" aria-label=${label} ?hidden=${isAlone} @click=${remove}>×</button>
      </div>
      <p class="about">${card.description}</p>
      <div class="worth">${worthView(state.worths[at])}</div>
      ${fileView(card, at)} ${card.sentences?.map(note)}
    </li>
  `;
}

function filesView(files: File[]) {
  const item = (file: File) => html`
    <li class="card">
      <div class="heading">
        <b>${file.label}</b>
        <button aria-label="Delete ${file.label}" @click=${discard.bind(null, file)}>Delete</button>
      </div>
      <pre>${file.text}</pre>
    </li>
  `;
  return html`
    <details id="files" ?hidden=${files.length === 0}>
      <summary>Set aside (${files.length})</summary>
      ${note('To use one again, pick it from the end of any list of strategies above.')}
      <ul class="grid">
        ${files.map(item)}
      </ul>
    </details>
  `;
}

export function lineupView(cards: Card[], files: File[]) {
  const { undoable } = state;
  const undo = undoable && html`${undoable.message} ${button('Undo', undoable.undo)}`;
  return html`
    <div class="heading">
      <h2 id="lineup-title">Strategies</h2>
      <button id="add" ?hidden=${cards.length === MOST_STRATEGIES} @click=${add}>
        Add a strategy
      </button>
    </div>
    <ul id="cards" class="grid">
      ${cards.map((card, at) => cardView(card, at, cards.length === 1, files))}
    </ul>
    ${notice('undoable', 'status', undo)} ${filesView(files)}
  `;
}
