import * as z from 'zod/mini';
import { CrapsError, isObject } from './errors.js';
import { fields, oneOf, parse } from './schema.js';

/**
 * Writes and reads one kind of state as JSON that names its format and version. The first of the
 * `migrations` takes an unchecked state of version 1 to version 2, and so on.
 */
export function saveFormat<State>(
  format: string,
  schema: z.ZodMiniType<State>,
  migrations: readonly ((state: unknown) => unknown)[] = [],
) {
  const version = migrations.length + 1;
  const envelope = fields({
    format: oneOf([format]),
    version: z.literal(version, `must be ${version}, the newest that this release can open`),
    state: schema,
  });
  return {
    save: (state: State): string => JSON.stringify({ format, version, state }),
    restore(saved: unknown): State {
      const parsed = migrations.reduce(
        (save, migrate, index) =>
          isObject(save) && save.version === index + 1
            ? { ...save, version: index + 2, state: migrate(save.state) }
            : save,
        typeof saved === 'string' ? parseJson(saved) : saved,
      );
      const checked = parse(envelope, parsed, 'INVALID_SAVE', 'save');
      checkNothingIsLost(checked, parsed, 'save');
      return (checked as { state: State }).state;
    },
  };
}

/** Schemas fill in defaults. A save spells out every field, so one that needs a default is damaged. */
function checkNothingIsLost(checked: unknown, saved: unknown, path: string): void {
  if (saved === undefined && checked !== undefined) {
    throw new CrapsError('INVALID_SAVE', `${path} is missing`);
  }
  if (!isObject(checked) || Array.isArray(checked)) return;
  for (const [key, value] of Object.entries(checked)) {
    checkNothingIsLost(value, (saved as typeof checked)[key], `${path}.${key}`);
  }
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
