import * as z from 'zod/mini';
import { CrapsError } from './errors.js';
import { fields, oneOf, parse } from './schema.js';

/** Writes and reads one kind of state as JSON that names its format and version. */
export function saveFormat<State>(format: string, version: number, schema: z.ZodMiniType<State>) {
  const envelope = fields({
    format: oneOf([format]),
    version: z.literal(version, `must be ${version}, the newest that this release can open`),
    state: schema,
  });
  return {
    save: (state: State): string => JSON.stringify({ format, version, state }),
    restore(saved: unknown): State {
      const parsed = typeof saved === 'string' ? parseJson(saved) : saved;
      return (parse(envelope, parsed, 'INVALID_SAVE', 'save') as { state: State }).state;
    },
  };
}

function parseJson(text: string): unknown {
  try {
    // Trimming takes off a byte order mark too.
    return JSON.parse(text.trim());
  } catch (cause) {
    throw new CrapsError('INVALID_SAVE', `save must be JSON: ${(cause as Error).message}`, {
      cause,
    });
  }
}
