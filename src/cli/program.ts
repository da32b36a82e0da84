import { Command, CommanderError } from 'commander';
import { CrapsError } from '../core/errors.js';
import { addBatchCommand } from './batch/command.js';
import { addChancesCommand } from './chances/command.js';
import { addCheckCommand } from './check/command.js';
import { addCompareCommand } from './compare/command.js';
import { addEdgesCommand } from './edges/command.js';
import { addGradeCommand } from './grade/command.js';
import { addPlayCommand } from './play/command.js';
import { UsageError } from './status.js';
import { addStrategiesCommand } from './strategies/command.js';
import { addTraceCommand } from './trace/command.js';
import { addVerifyCommand } from './verify/command.js';

import metadata from '../../package.json' with { type: 'json' };

export function createProgram(): Command {
  const program = new Command('simcraps')
    .version(metadata.version)
    .enablePositionalOptions()
    .exitOverride()
    // Errors are thrown, and worded in one place.
    .configureOutput({ outputError: () => undefined })
    .hook('preSubcommand', refuseEarlyFlags)
    .hook('preAction', refuseFlagsAsValues);
  addGradeCommand(program);
  addCheckCommand(program);
  addVerifyCommand(program);
  addChancesCommand(program);
  addBatchCommand(program);
  addCompareCommand(program);
  addTraceCommand(program);
  addStrategiesCommand(program);
  addEdgesCommand(program);
  addPlayCommand(program);
  return program;
}

/** The line for a fault in what the user gave. A bug of ours is thrown on. */
export function describeFailure(error: unknown): string {
  const isExpected =
    error instanceof CommanderError || error instanceof UsageError || error instanceof CrapsError;
  if (!isExpected) throw error;
  return `simcraps: ${error.message.replace(/^error: /, '').replace('\n(Did', ' (Did')}`;
}

/** A flag before the name of a command would be taken for the game's, and have no effect. */
function refuseEarlyFlags(program: Command, command: Command): void {
  const early = program.options.find(
    (option) => program.getOptionValueSource(option.attributeName()) === 'cli',
  );
  if (early) throw new UsageError(`put --${early.name()} after "${command.name()}", not before it`);
}

/** In `--svg --json`, the first flag has lost its value, and would take the second for it. */
function refuseFlagsAsValues(_: Command, command: Command): void {
  for (const option of command.options) {
    const value: unknown = command.getOptionValue(option.attributeName());
    const isFlag = command.options.some(({ long }) => long === value);
    if (isFlag) throw new UsageError(`--${option.name()} needs a value before ${String(value)}`);
  }
}
