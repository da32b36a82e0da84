const QUIET_START_MS = 300;
const REDRAW_MS = 100;
const BAR_WIDTH = 24;

/** A line on standard error that is redrawn in place. It shows only on a terminal, in long runs. */
export function startProgress() {
  const { stderr } = process;
  let due = performance.now() + QUIET_START_MS;
  let shown = false;
  return {
    /** `fraction`, from 0 to 1, adds a bar. */
    show(text: string, fraction?: number) {
      if (!stderr.isTTY || process.env.TERM === 'dumb' || performance.now() < due) return;
      due = performance.now() + REDRAW_MS;
      shown = true;
      const line = fraction === undefined ? text : `${bar(fraction)} ${text}`;
      stderr.write(`\r${line.slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
    },
    clear: () => {
      if (shown) stderr.write('\r\x1b[K');
      shown = false;
    },
  };
}

function bar(fraction: number): string {
  const filled = '█'.repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
  return `${filled} ${String(Math.floor(fraction * 100)).padStart(3)}%`;
}
