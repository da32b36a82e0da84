/** Exit statuses. Where several apply, the highest counts. */
export const STATUS = { done: 0, fault: 1, badInput: 2, interrupted: 130 } as const;

export function raiseStatus(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

/** A fault in what the user gave. It is shown as one line, and ends the command with status 2. */
export class UsageError extends Error {}
