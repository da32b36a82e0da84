import { formatCount } from '../../text/numbers.js';
import { printable } from '../../text/printable.js';
import type { Finding, TranscriptReport } from '../../transcript/report.js';
import { paint } from '../terminal.js';

export type CheckedFile = { readonly file: string } & (
  TranscriptReport | { readonly ok: false; readonly error: string }
);

type Total = ReturnType<typeof totalOf>;

export function totalOf(files: readonly CheckedFile[]) {
  const passed = files.filter(({ ok }) => ok).length;
  const unreadable = files.filter((file) => 'error' in file).length;
  return { files: files.length, passed, failed: files.length - passed - unreadable, unreadable };
}

export function describeTotal({ files, passed, failed, unreadable }: Total): string {
  const rest = unreadable > 0 ? `, ${unreadable} could not be checked` : '';
  return paint('bold', `${formatCount(files, 'file')}: ${passed} passed, ${failed} failed${rest}`);
}

/** A line with the verdict, and then the findings. */
export function describeFile(checked: CheckedFile): string[] {
  const name = printable(checked.file);
  if ('error' in checked)
    return [`${paint('yellow', 'ERROR')} ${name}: ${printable(checked.error)}`];
  const { ok, findings, sessions, games, rolls } = checked;
  const faults = findings.filter(({ severity }) => severity === 'fault').length;
  const size = [
    ...(sessions > 1 ? [formatCount(sessions, 'session')] : []),
    formatCount(games, 'game'),
    formatCount(rolls, 'roll'),
  ].join(', ');
  const verdict = ok
    ? `${paint('green', 'PASS')}  ${name}: ${size}`
    : `${paint('red', 'FAIL')}  ${name}: ${formatCount(faults, 'fault')} in ${size}`;
  return [verdict, ...findings.flatMap((finding) => describeFinding(name, finding))];
}

// Editors and terminals make a link of "file:line:".
function describeFinding(name: string, finding: Finding): string[] {
  const { line, severity, gameNumber, message, expected, actual, repeats } = finding;
  const game = gameNumber === undefined ? '' : ` in game ${gameNumber}`;
  const lines = [`  ${name}:${line}: ${severity}${game}: ${message}`];
  if (expected !== undefined) lines.push(`      expected: ${expected}; actual: ${actual}`);
  if (repeats) {
    const where = `${repeats.count === 1 ? 'line' : 'lines'} ${repeats.lines.join(', ')}`;
    const more = repeats.count > repeats.lines.length ? ', ...' : '';
    lines.push(`      and ${formatCount(repeats.count, 'more time')}, on ${where}${more}`);
  }
  return severity === 'note' ? lines.map((text) => paint('dim', text)) : lines;
}
