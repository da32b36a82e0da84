// One step in which the reader writes code: the editor, its buttons and the verdict.
import { button, html } from './dom.js';
import { createEditor } from './editor.js';
import { markDone, recall, remember } from './memory.js';
import { Runner } from './runner.js';
import { createTable } from './table.js';

const SHORTCUT = 'Ctrl+Enter checks too';
const LONGEST_CODE = 100_000;
const TOO_LONG = {
  title: 'That is too much code',
  advice: 'The page checks up to 100,000 characters. A solution takes under 2,000.',
};

async function checkOnce({ runner, step, code, show }) {
  const result = await runner.run('check', { step, code });
  runner.stop();
  if (result) show(result.problem ?? result);
}

/** `attempt` runs the code on a new worker, and calls `show` with each outcome. */
export function setUpExercise(section, attempt = checkOnce) {
  const step = section.id;
  const game = section.querySelector('craps-game');
  const textarea = section.querySelector('textarea');
  textarea.value = recall(`code:${step}`) ?? textarea.defaultValue;
  const verdict = html('div', { class: 'verdict', role: 'status' });
  const note = html('span', { class: 'note', id: `${step}-note` }, SHORTCUT);
  const actions = html(
    'div',
    { class: 'actions' },
    button('Check', check, 'primary'),
    button('Start again', startAgain),
    note,
  );
  textarea.after(actions, verdict);
  textarea.setAttribute('aria-describedby', note.id);
  const editor = createEditor(textarea);
  const table = createTable(section);
  let runner;

  function check() {
    runner?.stop();
    const code = textarea.value;
    if (code.length > LONGEST_CODE) return show(TOO_LONG);
    tell('busy', html('p', {}, 'Checking…'));
    table.showLesson();
    runner = new Runner();
    attempt({ runner, step, code, game, show });
  }

  function startAgain() {
    runner?.stop();
    editor.replaceAll(textarea.defaultValue);
    table.showLesson();
    tell('', html('p', {}, 'The outline is back. Undo, with Ctrl+Z, returns to your code.'));
  }

  function tell(state, ...children) {
    verdict.dataset.state = state;
    verdict.replaceChildren(...children.filter(Boolean));
  }

  function show({ ok, title, line, message, advice, printed = [], play }) {
    editor.markLine(line);
    tell(
      ok ? 'right' : 'wrong',
      html('p', { class: 'title' }, title),
      message && lines(message.split('\n')),
      advice && html('p', {}, advice),
      printed.length > 0 && html('div', { class: 'printed' }, 'Your code logged:', lines(printed)),
      play && button('Put these rolls on the table', () => table.showFault(play)),
    );
    if (ok) markDone(step);
  }

  textarea.addEventListener('input', () => {
    const isKept = remember(`code:${step}`, textarea.value);
    note.textContent = isKept ? SHORTCUT : 'This browser will not keep your code';
  });
  textarea.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    check();
  });
}

/** Lines of plain text. One that wraps goes on under its own text, past any label. */
function lines(texts) {
  const rows = texts.map((text) => {
    const [lead] = /^ +(?:(?:Expected|Got|Rule): +)?|^/.exec(text);
    return html('span', {}, html('b', {}, lead), html('span', {}, text.slice(lead.length)));
  });
  return html('samp', {}, ...rows);
}
