import { openMemory } from '../../shared/memory.ts';
import { STARTER } from '../model/entry.js';
import { readSetup, USUAL_SETUP } from '../model/setup.js';

const own = openMemory('lab');

/**
 * Where a setup and its report are kept. The visitor's own desk is the same in every tab. A link
 * gets a desk apart, for this tab alone, so that it can overwrite nothing.
 */
export function openDesk(link) {
  const memory = link ? openMemory(`lab${link.fragment}`, () => sessionStorage) : own;
  const listeners = [];
  const saved = { setup: true, files: true };
  const setup = () => readSetup(memory.recallJson('setup')) ?? link?.setup ?? USUAL_SETUP;
  const announce = () => listeners.forEach((show) => show(setup()));
  memory.follow('setup', announce);
  own.follow('files', announce);

  const desk = {
    setup,
    /** False while the browser refuses to store some of the work. */
    isSaved: () => saved.setup && saved.files,
    /** `edit` changes a copy of the setup as it is stored now, whichever tab stored it. */
    change(edit) {
      const next = structuredClone(setup());
      edit(next);
      saved.setup = memory.rememberJson('setup', next);
      announce();
    },
    follow(show) {
      listeners.push(show);
      show(setup());
    },
    report() {
      const report = memory.recallJson('report-1');
      return readSetup(report?.setup) && Array.isArray(report.scores) ? report : null;
    },
    keepReport: (report) => memory.rememberJson('report-1', report),

    /** The files that were replaced, removed or kept from a link, the latest first. */
    files() {
      const files = own.recallJson('files');
      return Array.isArray(files) ? files.filter((file) => typeof file === 'string') : [];
    },
    /** Returns whether the entry held any work. */
    setAside({ text = '' }) {
      if (text.trim() === '' || text === STARTER) return false;
      const files = desk.files();
      if (!files.includes(text)) saved.files = own.rememberJson('files', [text, ...files]);
      announce();
      return true;
    },
  };
  return desk;
}
