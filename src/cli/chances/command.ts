import type { Command } from 'commander';
import { passLineChances } from '../../analysis/pass-line.js';
import { sessionChances } from '../../analysis/session-chances.js';
import { RUN_OPTIONS } from '../compare/run.js';
import { configFromFlags, wholeOption, withOptions, type FlagsOf } from '../flags.js';
import { unlessInterrupted } from '../interrupt.js';
import { inFlagWords, UsageError } from '../status.js';
import { writeJson, writeLines } from '../terminal.js';
import { explainPassLine, explainSession } from './explain.js';
import { answerForStrategy } from './strategy.js';

const OPTIONS = [
  wholeOption('--max-games <count>', 'without a strategy: stop after this many games', 1),
  ...RUN_OPTIONS,
];
type Flags = FlagsOf<typeof OPTIONS>;

const EXAMPLES = `
Examples:
  simcraps chances                                          one game of the pass line
  simcraps chances --balance 1000 --bet 100                 how long does $1,000 last?
  simcraps chances --balance 1000 --bet 100 --target 2000   the chance to double it
  simcraps chances --balance 500 --bet 25 --max-games 60 --json
  simcraps chances three-point-molly --hours 3              what to bring for three hours
  simcraps chances mine.yaml --rail 500 --win-goal 200 --hours 2

Without a strategy, it takes --balance, --bet, --max-games, the four stops on money and --json.`;

const FLAGS = { 'config.stop.maxGames of': '--max-games', 'playSessions or ': '' };

/** The flags that need no strategy. */
const PASS_LINE_FLAGS = 'rail unit maxGames target floor winGoal lossLimit'.split(' ');

export function addChancesCommand(program: Command): void {
  withOptions(program.command('chances'), OPTIONS)
    .summary('the chances of a game, a session or a strategy')
    .description(
      'Works out the exact chances of one game of the pass line, or of a whole session. ' +
        'For a strategy, it plays many sessions, and tells its chances and the bankroll that it needs.',
    )
    .argument('[strategy]', 'a name from "simcraps strategies", a strategy file, or a module')
    .addHelpText('after', EXAMPLES)
    .action((strategy: string | undefined, flags: Flags) => {
      if (strategy === undefined) return answerForPassLine(flags);
      if (flags.maxGames === undefined) return answerForStrategy(strategy, flags);
      throw new UsageError(
        'a strategy has no --max-games: give --hours, --max-rolls or --max-shooters',
      );
    });
}

async function answerForPassLine({ json, ...flags }: Flags): Promise<void> {
  const typed = OPTIONS.filter((each) => each.attributeName() in flags);
  const stray = typed.find((each) => !PASS_LINE_FLAGS.includes(each.attributeName()));
  if (stray) throw new UsageError(`--${stray.name()} needs a strategy, as in "chances pass"`);
  if (typed.length === 0) {
    const chances = passLineChances();
    return json ? writeJson(chances) : writeLines(explainPassLine(chances));
  }
  const config = configFromFlags({ ...flags, balance: flags.rail, bet: flags.unit });
  const chances = await unlessInterrupted(() => inFlagWords(FLAGS, () => sessionChances(config)));
  return json ? writeJson(chances) : writeLines(explainSession(config, chances));
}
