import * as z from 'zod/mini';
import { memory, recallAs } from './progress.ts';

/** The versions of a step's code that the page has taken out of the editor, the latest last. */
export function openSetAside(step: string, outline: string) {
  const name = `set-aside:${step}`;
  const isWork = (code: string) => code.trim() !== '' && code !== outline;
  const besides = (code: string) =>
    (recallAs(z.array(z.string()), name) ?? []).filter((each) => each !== code);

  return {
    name,
    /** Whether there is a version other than this one. */
    hasBesides: (code: string) => besides(code).length > 0,
    /** Returns whether it will outlast a reload. */
    add: (code: string) => !isWork(code) || memory.rememberJson(name, [...besides(code), code]),
    /** Gives the latest version for this one, which goes to the far end: each gets its turn. */
    swap(code: string) {
      const versions = besides(code);
      const latest = versions.pop();
      memory.rememberJson(name, isWork(code) ? [code, ...versions] : versions);
      return latest ?? code;
    },
  };
}
