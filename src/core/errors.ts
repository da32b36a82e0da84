/** Why a {@link CrapsError} was thrown. A code keeps its meaning; later releases may add more. */
export type CrapsErrorCode =
  | 'INVALID_ACTION'
  | 'INVALID_ARGUMENT'
  | 'INVALID_CONFIG'
  | 'INVALID_DICE'
  | 'INVALID_EVENT'
  | 'INVALID_POINT'
  | 'INVALID_ROLL'
  | 'INVALID_ROLL_FILE'
  | 'INVALID_SAVE'
  | 'INVALID_SEED'
  | 'INVALID_STRATEGY'
  | 'INVALID_TEXT'
  | 'INVALID_TRANSCRIPT'
  | 'INVARIANT_BROKEN'
  | 'LIMIT_EXCEEDED'
  | 'MISSING_TOOL'
  | 'NO_DICE'
  | 'OUT_OF_DICE'
  | 'UNSAFE_AMOUNT'
  | 'WORKER_FAILED';

// An app may load both the ES module and the CommonJS build, each with a class of its own.
const BRAND = Symbol.for('simcraps.CrapsError');

/** Thrown for malformed input. A well-formed action that is not allowed gives a `rejected` event. */
export class CrapsError extends Error {
  override readonly name = 'CrapsError';

  constructor(
    /** For programs to act on. The message is for people, and its wording may change. */
    readonly code: CrapsErrorCode,
    message: string,
    options?: { cause?: unknown },
  ) {
    super(message, options);
    Object.defineProperty(this, BRAND, {});
  }

  /** @internal */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return BRAND in Object(value);
  }
}

/** The usual error: it names the field, what is allowed, and the value that came. */
export function invalid(
  code: CrapsErrorCode,
  field: string,
  allowed: string,
  value: unknown,
): CrapsError {
  return new CrapsError(code, `${field} must be ${allowed}, not ${quote(value)}`);
}

const LONGEST_QUOTE = 40;

/** Any value as a short piece of a message. */
export function quote(value: unknown): string {
  if (!Array.isArray(value)) return quoteItem(value);
  return `[${value.slice(0, 3).map(quoteItem).join(', ')}${value.length > 3 ? ', …' : ''}]`;
}

function quoteItem(value: unknown): string {
  if (typeof value === 'string') {
    const cut = value.length > LONGEST_QUOTE ? '…' : '';
    return JSON.stringify(value.slice(0, LONGEST_QUOTE) + cut);
  }
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'an array';
  return isObject(value) ? 'an object' : String(value);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
