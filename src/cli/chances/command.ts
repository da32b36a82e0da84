import type { Command } from 'commander';
import { passLineChances } from '../../analysis/pass-line.js';
import { sessionChances, type SessionChances } from '../../analysis/session-chances.js';
import type { Config } from '../../core/config.js';
import { CrapsError } from '../../core/errors.js';
import { addSessionFlags, configFromFlags, type SessionFlags } from '../flags.js';
import { unlessInterrupted } from '../interrupt.js';
import { UsageError } from '../status.js';
import { writeJson, writeLines } from '../terminal.js';
import { explainPassLine, explainSession } from './explain.js';

const EXAMPLES = `
Examples:
  simcraps chances                                          one game of the pass line
  simcraps chances --balance 1000 --bet 100                 how long does $1,000 last?
  simcraps chances --balance 1000 --bet 100 --target 2000   the chance to double it
  simcraps chances --balance 500 --bet 25 --max-games 60 --json`;

export function addChancesCommand(program: Command): void {
  addSessionFlags(program.command('chances'))
    .description('Works out the exact chances of one game, or of a whole session.')
    .option('--json', 'print the figures as JSON')
    .allowExcessArguments(false)
    .addHelpText('after', EXAMPLES)
    .action(async ({ json, ...flags }: SessionFlags & { readonly json?: boolean }) => {
      if (Object.keys(flags).length === 0) {
        const chances = passLineChances();
        await (json ? writeJson(chances) : writeLines(explainPassLine(chances)));
      } else {
        const config = configFromFlags(flags);
        const chances = await unlessInterrupted(() => workOut(config));
        await (json ? writeJson(chances) : writeLines(explainSession(config, chances)));
      }
    });
}

function workOut(config: Config): SessionChances {
  try {
    return sessionChances(config);
  } catch (error) {
    if (!(error instanceof CrapsError)) throw error;
    throw new UsageError(
      error.message
        .replace('config.stop.maxGames of', '--max-games')
        .replace('playSessions or ', ''),
    );
  }
}
