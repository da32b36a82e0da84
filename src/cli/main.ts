#!/usr/bin/env node
import { CommanderError } from 'commander';
import { fileError } from './files.js';
import { onInterrupt } from './interrupt.js';
import { createProgram, describeFailure } from './program.js';
import { raiseStatus, STATUS } from './status.js';
import { note } from './terminal.js';

function report(error: unknown): void {
  // --help and --version end by throwing too.
  if (error instanceof CommanderError && error.exitCode === 0) return;
  note(describeFailure(error));
  raiseStatus(STATUS.badInput);
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, closes the pipe.
  if (error.code !== 'EPIPE' && error.code !== 'ECONNRESET') {
    report(fileError('standard output', error));
  }
  process.exit();
});
// Notes that nobody reads are no reason to stop.
process.stderr.on('error', () => undefined);

process.on('SIGINT', onInterrupt);
await createProgram().parseAsync().catch(report);
