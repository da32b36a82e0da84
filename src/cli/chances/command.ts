import type { Command } from 'commander';
import { passLineChances } from '../../analysis/pass-line.js';
import { sessionChances } from '../../analysis/session-chances.js';
import { addSessionFlags, configFromFlags, type SessionFlags } from '../flags.js';
import { unlessInterrupted } from '../interrupt.js';
import { inFlagWords } from '../status.js';
import { writeJson, writeLines } from '../terminal.js';
import { explainPassLine, explainSession } from './explain.js';

const EXAMPLES = `
Examples:
  simcraps chances                                          one game of the pass line
  simcraps chances --balance 1000 --bet 100                 how long does $1,000 last?
  simcraps chances --balance 1000 --bet 100 --target 2000   the chance to double it
  simcraps chances --balance 500 --bet 25 --max-games 60 --json`;

const FLAGS = { 'config.stop.maxGames of': '--max-games', 'playSessions or ': '' };

export function addChancesCommand(program: Command): void {
  addSessionFlags(program.command('chances'))
    .summary('the exact chances of a game or a session')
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
        const chances = await unlessInterrupted(() =>
          inFlagWords(FLAGS, () => sessionChances(config)),
        );
        await (json ? writeJson(chances) : writeLines(explainSession(config, chances)));
      }
    });
}
