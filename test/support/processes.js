import { readdirSync, readFileSync } from 'node:fs';

/** Whether a process goes by this name. A confined one cannot tell its id, as it has other ids. */
export function isRunning(name) {
  return readdirSync('/proc').some((pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8').startsWith(name);
    } catch {
      return false;
    }
  });
}
