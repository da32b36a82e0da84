import { CrapsError } from '../../core/errors.js';

/** The keys and indexes that lead to something in a definition. */
export type Path = readonly PropertyKey[];

/** A mistake in a definition. It keeps its path, from which a file's reader finds the line. */
export function mistake(path: Path, complaint: string): CrapsError {
  const steps = path.flatMap((key, at) => {
    if (typeof path[at + 1] === 'number' && (key === 'stages' || key === 'parts')) return [];
    if (typeof key !== 'number') return String(key);
    const list = path[at - 1];
    return `${list === 'stages' ? 'stage' : list === 'parts' ? 'part' : 'amount'} ${key + 1}`;
  });
  const subject = steps.join(' › ') || 'the strategy';
  return new CrapsError('INVALID_STRATEGY', `${subject} ${complaint}`, { cause: { path } });
}
