import * as z from 'zod/mini';
import type { Memory } from '../../shared/memory.ts';
import { isWork, type Entry } from './entry.ts';
import { setupSchema, USUAL_SETUP, type Setup } from './setup.ts';

const filesSchema = z.catch(z.array(z.catch(z.string(), '')), []);
const textsSchema = z.object({ strategies: z.array(z.object({ text: z.catch(z.string(), '') })) });

/**
 * The visitor's work. Every change starts from what is stored now, whichever tab stored it.
 * A `guest` is a shared link's setup, with a memory apart, so that it can overwrite nothing.
 */
export function openDesk(own: Memory, guest?: { memory: Memory; setup: Setup }) {
  const memory = guest?.memory ?? own;
  const saved = { setup: true, files: true };
  /** For each place in a link's lineup, the file that its edits have set aside. */
  const drafts = new Map<number, string>();

  const setup = () =>
    setupSchema.safeParse(memory.recallJson('setup')).data ?? guest?.setup ?? USUAL_SETUP;

  function change(part: Partial<Setup>): void {
    saved.setup = memory.rememberJson('setup', { ...setup(), ...part });
  }

  /** The texts that are set aside, the latest first. */
  const files = () => filesSchema.parse(own.recallJson('files')).filter(Boolean);
  const isKept = (entry: Entry) => !isWork(entry) || files().includes(entry.text);

  function keep(entry: Entry): void {
    if ('text' in entry && !isKept(entry))
      saved.files = own.rememberJson('files', [entry.text, ...files()]);
  }

  function discard(text: string): void {
    const others = files().filter((file) => file !== text);
    saved.files = own.rememberJson('files', others);
  }

  // The first change would overwrite a setup that cannot be read, such as a later version's.
  const stored = memory.recallJson('setup');
  if (!setupSchema.safeParse(stored).success)
    textsSchema.safeParse(stored).data?.strategies.forEach(keep);

  return {
    memory,
    setup,
    change,
    files,
    isKept,
    keep,
    discard,
    /** False while the browser refuses to store some of the work. */
    isSaved: () => saved.setup && saved.files,

    /** A link's memory ends with its tab, so the latest of its edits is set aside too. */
    edit(at: number, text: string): void {
      const { strategies } = setup();
      change({ strategies: strategies.with(at, { text }) });
      if (!guest || !isWork({ text })) return;
      const draft = drafts.get(at);
      const isShown = setup().strategies.some((each) => isWork(each) && each.text === draft);
      if (draft !== undefined && !isShown) discard(draft);
      if (isKept({ text })) drafts.delete(at);
      else drafts.set(at, text);
      keep({ text });
    },

    /** Changes the lineup as `Array.splice` does. What leaves it is set aside, and returned. */
    splice(at: number, count: 0 | 1, ...entries: Entry[]): Entry | undefined {
      const strategies = [...setup().strategies];
      const [removed] = strategies.splice(at, count, ...entries);
      if (removed) keep(removed);
      drafts.clear();
      change({ strategies });
      return removed;
    },
  };
}
