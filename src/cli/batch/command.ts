import type { Command } from 'commander';

export function addBatchCommand(program: Command): void {
  program.command('batch');
}
