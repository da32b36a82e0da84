import { CrapsError } from '../core/errors.js';

/** Exit statuses. Where several apply, the highest counts. */
export const STATUS = { done: 0, fault: 1, badInput: 2, interrupted: 130 } as const;

export function raiseStatus(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

/** A fault in what the user gave. It is shown as one line, and ends the command with status 2. */
export class UsageError extends Error {}

/** Calls the library. Its errors name fields, which `flags` turns into what the user typed. */
export function inFlagWords<Result>(flags: Record<string, string>, call: () => Result): Result {
  try {
    return call();
  } catch (error) {
    if (!(error instanceof CrapsError)) throw error;
    let { message } = error;
    for (const [field, flag] of Object.entries(flags)) message = message.replace(field, flag);
    throw new UsageError(message);
  }
}
