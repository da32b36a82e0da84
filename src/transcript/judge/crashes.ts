import { printable } from '../../text/printable.js';
import type { Findings } from './findings.js';

const LONGEST_ERROR = 120;

/** Gathers the lines of each stack trace into one fault. */
export class Crashes {
  wereSeen = false;
  /** The trace that nothing has followed yet. */
  private open: { readonly line: number; error: string | null } | null = null;

  constructor(private readonly findings: Findings) {}

  /** Whether the program has said nothing since a trace, which then explains what is missing. */
  get isDown(): boolean {
    return this.open !== null;
  }

  hear(error: string | null, line: number): void {
    this.wereSeen = true;
    this.open ??= { line, error };
    this.open.error ??= error;
  }

  close(): void {
    if (!this.open) return;
    const { line, error } = this.open;
    this.open = null;
    const actual = printable(error?.slice(0, LONGEST_ERROR) ?? 'a stack trace');
    const message = `The program fails with an error: ${actual}`;
    this.findings.fault({ line, code: 'CRASHED', expected: 'no error', actual, message });
  }
}
