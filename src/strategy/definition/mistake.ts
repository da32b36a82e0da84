import { CrapsError, quote, type CrapsErrorCode } from '../../core/errors.js';
import { printable } from '../../text/printable.js';

/** The keys and indexes that lead to something in a definition. */
export type Path = readonly PropertyKey[];

/** A mistake in a definition. It keeps its path, from which a file's reader finds the line. */
export function mistake(
  path: Path,
  complaint: string,
  code: CrapsErrorCode = 'INVALID_STRATEGY',
): CrapsError {
  const steps = path.flatMap((key, at) => {
    if (typeof path[at + 1] === 'number' && (key === 'stages' || key === 'parts')) return [];
    if (typeof key !== 'number') return /^.{1,40}$/.test(String(key)) ? String(key) : quote(key);
    const list = path[at - 1];
    return `${list === 'stages' ? 'stage' : list === 'parts' ? 'part' : 'entry'} ${key + 1}`;
  });
  const subject = steps.join(' › ') || 'the strategy';
  return new CrapsError(code, printable(`${subject} ${complaint}`), { cause: { path } });
}

export function overLimit(path: Path, limit: string): CrapsError {
  return mistake(path, `is over the limit of ${limit}`, 'LIMIT_EXCEEDED');
}
