// One step in which the reader writes code: the editor, its buttons and the verdict.
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { EditorView, keymap } from '@codemirror/view';
import { html, render } from 'lit-html';
import * as z from 'zod/mini';
import { createEditor } from '../../shared/editor.ts';
import { find } from '../../shared/find.ts';
import { type Outcome, outcomeSchema } from '../outcome.ts';
import type { Step } from '../worker/checks.ts';
import { markDone, memory, recallAs } from './progress.ts';
import { Runner } from './runner.ts';
import { openSetAside } from './set-aside.ts';
import { createTable } from './table.ts';
import { outdatedVerdictOn, saying, verdictOn } from './verdict.ts';

const SHORTCUT = 'Ctrl+Enter checks too';
const NOT_KEPT = 'This browser will not keep your code';
const BRING_BACK = 'Bring back my code';
const LONGEST_CODE = 100_000;
const TOO_LONG = {
  title: 'That is too much code',
  advice: 'The page checks up to 100,000 characters. A solution takes under 2,000.',
};

const FILES = import.meta.glob<string>('../code/*', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const codeIn = (name: string) => FILES[`../code/${name}.txt`]?.trimEnd() ?? '';

/** The last outcome, and the code that it is about. */
const checkedSchema = z.object({ code: z.string(), outcome: outcomeSchema });

/** Has a new worker judge the code. It gives nothing if the worker was ended first. */
export type Judge = (
  runner: Runner,
  code: string,
  section: Element,
) => Promise<Outcome | undefined>;

export const checkOnce =
  (step: Step): Judge =>
  (runner, code) =>
    runner.run('check', { step, code });

export function setUpExercise(section: Element, judge: Judge): void {
  const step = section.id;
  const outline = codeIn(`${step}.outline`);
  const setAside = openSetAside(step, outline);
  const table = createTable(section);
  const parent = find('.exercise', HTMLElement, section);
  const editor = createEditor({
    parent,
    label: parent.dataset.label ?? '',
    language: [
      javascriptLanguage,
      keymap.of(['Ctrl-Enter', 'Meta-Enter'].map((key) => ({ key, run: check }))),
      EditorView.contentAttributes.of({ 'aria-describedby': `${step}-note` }),
    ],
    text: memory.recall(`code:${step}`) ?? outline,
    onInput(code) {
      note = memory.remember(`code:${step}`, code) ? SHORTCUT : NOT_KEPT;
      refresh();
    },
  });
  let runner: Runner | undefined;
  let checked: z.infer<typeof checkedSchema> | undefined;
  let note = SHORTCUT;

  /** `words` stand in for a verdict while there is none. */
  function refresh(words = '') {
    const code = editor.text();
    const isCurrent = checked?.code === code;
    const tell = isCurrent ? verdictOn : outdatedVerdictOn;
    const controls = html`
      <div class="actions">
        <button type="button" class="primary" @click=${check}>Check</button>
        <button type="button" @click=${startAgain}>Start again</button>
        <button type="button" @click=${bringBack} ?hidden=${!setAside.hasBesides(code)}>
          ${BRING_BACK}
        </button>
        <span class="note" id="${step}-note">${note}</span>
      </div>
      ${checked ? tell(checked.outcome, table.showFault) : saying(words)}
    `;
    render(controls, parent);
    const outcome = isCurrent ? checked?.outcome : undefined;
    editor.markLine(outcome?.slips?.[0]?.line ?? outcome?.line);
  }

  /** Keeps the verdict for a reload and for other tabs, and brings it into view. */
  function announce() {
    memory.rememberJson(`checked:${step}`, checked ?? null);
    find('.verdict', HTMLElement, parent).scrollIntoView({ block: 'nearest' });
  }

  async function run(code: string, onOutcome?: () => void) {
    function show(outcome: Outcome) {
      checked = { code, outcome };
      if (outcome.ok) markDone(step);
      refresh();
      onOutcome?.();
    }
    const own = (runner = new Runner(show));
    const outcome = code.length > LONGEST_CODE ? TOO_LONG : await judge(own, code, section);
    if (outcome) show(outcome);
    if (!checked?.outcome.onStage) own.stop();
  }

  /** Drops the last check, whether or not it has finished, for a few words. */
  function clear(words: string) {
    runner?.stop();
    checked = undefined;
    table.showLesson();
    refresh(words);
    announce();
  }

  function check() {
    clear('Checking…');
    void run(editor.text(), announce);
    return true;
  }

  function startAgain() {
    const isKept = setAside.add(editor.text());
    editor.replaceAll(outline);
    const wayBack = `“${BRING_BACK}” undoes this${isKept ? '' : ', until you leave the page'}.`;
    clear(`The outline is back. ${setAside.hasBesides(outline) ? wayBack : ''}`);
  }

  function bringBack() {
    editor.replaceAll(setAside.swap(editor.text()));
    const hasMore = setAside.hasBesides(editor.text());
    clear(`Your code is back. ${hasMore ? 'Press again for another version of it.' : ''}`);
  }

  // Every tab shows the latest code, so a key in any of them adds to it.
  memory.follow(`code:${step}`, (code) => {
    editor.load(code);
    refresh();
  });
  memory.follow(setAside.name, () => {
    refresh();
  });
  memory.follow(`checked:${step}`, () => {
    runner?.stop();
    checked = recallAs(checkedSchema, `checked:${step}`);
    refresh();
    // An actor lives in a worker, and each visit needs its own.
    if (checked?.outcome.onStage && checked.code === editor.text()) void run(checked.code);
  });
  refresh();
  render(
    html`<summary>A solution</summary>
      <pre class="code" .textContent=${codeIn(`${step}.solution`)}></pre>`,
    find('.solution', HTMLElement, section),
  );
}
