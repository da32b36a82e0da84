import { memory } from './progress.js';

/** The versions of a step's code that the page has taken out of the editor, the latest last. */
export function openSetAside(step, outline) {
  const name = `set-aside:${step}`;
  const isWork = (code) => code.trim() !== '' && code !== outline;
  const besides = (code) => (memory.recallJson(name) ?? []).filter((each) => each !== code);

  return {
    /** Whether there is a version other than this one. */
    hasBesides: (code) => besides(code).length > 0,
    /** Returns whether it will outlast a reload. */
    add: (code) => !isWork(code) || memory.rememberJson(name, [...besides(code), code]),
    /** Gives the latest version for this one, which goes to the far end: each gets its turn. */
    swap(code) {
      const versions = besides(code);
      const latest = versions.pop();
      memory.rememberJson(name, isWork(code) ? [code, ...versions] : versions);
      return latest ?? code;
    },
    follow: (show) => memory.follow(name, show),
  };
}
