// One step in which the reader writes code: the editor, its buttons and the verdict.
import { button, html } from '../../shared/dom.js';
import { createEditor } from '../../shared/editor.ts';
import { tokensOf } from '../tokens.js';
import { markDone, memory } from './progress.js';
import { Runner } from './runner.js';
import { openSetAside } from './set-aside.js';
import { createTable } from './table.js';
import { createVerdict } from './verdict.js';

const SHORTCUT = 'Ctrl+Enter checks too';
const NOT_KEPT = 'This browser will not keep your code';
const BRING_BACK = 'Bring back my code';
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
  const outline = textarea.defaultValue;
  const setAside = openSetAside(step, outline);
  const table = createTable(section);
  const verdict = createVerdict(table.showFault);
  const note = html('span', { class: 'note', id: `${step}-note` }, SHORTCUT);
  const bringBackButton = button(BRING_BACK, bringBack);
  const buttons = [button('Check', check, 'primary'), button('Start again', startAgain)];
  const actions = html('div', { class: 'actions' }, ...buttons, bringBackButton, note);
  textarea.after(actions, verdict.element);
  textarea.setAttribute('aria-describedby', note.id);
  const editor = createEditor(textarea, tokensOf);
  let runner;
  /** The last `outcome`, and the `code` that it is about. */
  let checked = memory.recallJson(`checked:${step}`);

  function check() {
    clear('Checking…');
    run(verdict.bringIntoView);
  }

  function run(onOutcome) {
    const code = textarea.value;
    function show(outcome) {
      checked = { code, outcome };
      memory.rememberJson(`checked:${step}`, checked);
      if (outcome.ok) markDone(step);
      refresh();
      onOutcome?.();
    }
    if (code.length > LONGEST_CODE) return show(TOO_LONG);
    runner = new Runner();
    attempt({ runner, step, code, game, show });
  }

  /** Drops the last check, whether or not it has finished, for a few words. */
  function clear(words) {
    runner?.stop();
    checked = null;
    memory.rememberJson(`checked:${step}`, null);
    table.showLesson();
    verdict.say(words);
    verdict.bringIntoView();
  }

  function startAgain() {
    const isKept = setAside.add(textarea.value);
    editor.replaceAll(outline);
    const wayBack = `“${BRING_BACK}” undoes this${isKept ? '' : ', until you leave the page'}.`;
    clear(`The outline is back. ${setAside.hasBesides(outline) ? wayBack : ''}`);
  }

  function bringBack() {
    editor.replaceAll(setAside.swap(textarea.value));
    const hasMore = setAside.hasBesides(textarea.value);
    clear(`Your code is back. ${hasMore ? 'Press again for another version of it.' : ''}`);
  }

  /** Follows a change of the code. */
  function refresh() {
    bringBackButton.hidden = !setAside.hasBesides(textarea.value);
    if (!checked) return verdict.say('');
    const { code, outcome } = checked;
    if (code !== textarea.value) return verdict.showOutdated(outcome);
    verdict.show(outcome);
    editor.markLine(outcome.slips?.[0]?.line ?? outcome.line);
  }

  textarea.addEventListener('input', () => {
    note.textContent = memory.remember(`code:${step}`, textarea.value) ? SHORTCUT : NOT_KEPT;
    refresh();
  });
  textarea.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    check();
  });
  // Every tab shows the latest code, so a key in any of them adds to it.
  memory.follow(`code:${step}`, (code) => {
    editor.load(code);
    refresh();
  });
  setAside.follow(refresh);
  refresh();
  // An actor lives in a worker, which the reload has ended.
  if (checked?.outcome.onStage && checked.code === textarea.value) run();
}
