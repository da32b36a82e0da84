import type { Command } from 'commander';

export function addEdgesCommand(program: Command): void {
  program.command('edges');
}
