import type { Command } from 'commander';

export function addChancesCommand(program: Command): void {
  program.command('chances');
}
