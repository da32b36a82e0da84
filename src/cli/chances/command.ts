import type { Command } from 'commander';
import { passLineChances } from '../../analysis/pass-line.js';
import { sessionChances } from '../../analysis/session-chances.js';
import { configFromFlags, wholeOption } from '../flags.js';
import { unlessInterrupted } from '../interrupt.js';
import { inFlagWords, UsageError } from '../status.js';
import { writeJson, writeLines } from '../terminal.js';
import { explainPassLine, explainSession } from './explain.js';
import { addStrategyFlags, answerForStrategy, type StrategyFlags } from './strategy.js';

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
const PASS_LINE_FLAGS = 'rail unit maxGames target floor winGoal lossLimit json'.split(' ');

type ChancesFlags = StrategyFlags & { readonly maxGames?: number };

export function addChancesCommand(program: Command): void {
  const command = program
    .command('chances')
    .summary('the chances of a game, a session or a strategy')
    .description(
      'Works out the exact chances of one game of the pass line, or of a whole session. ' +
        'For a strategy, it plays many sessions, and tells its chances and the bankroll that it needs.',
    )
    .argument('[strategy]', 'a name from "simcraps strategies", a strategy file, or a module')
    .addOption(
      wholeOption('--max-games <count>', 'without a strategy: stop after this many games', 1),
    );
  addStrategyFlags(command)
    .allowExcessArguments(false)
    .addHelpText('after', EXAMPLES)
    .action((strategy: string | undefined, flags: ChancesFlags) => {
      if (strategy === undefined) return answerForPassLine(typedFlags(command));
      if (flags.maxGames === undefined) return answerForStrategy(strategy, flags);
      throw new UsageError(
        'a strategy has no --max-games: give --hours, --max-rolls or --max-shooters',
      );
    });
}

/** The flags that were typed, as the defaults are those of a strategy. */
function typedFlags(command: Command): Partial<ChancesFlags> {
  const typed = command.options.filter(
    (option) => command.getOptionValueSource(option.attributeName()) === 'cli',
  );
  const stray = typed.find((option) => !PASS_LINE_FLAGS.includes(option.attributeName()));
  if (stray) throw new UsageError(`--${stray.name()} needs a strategy, as in "chances pass"`);
  const names = typed.map((option) => option.attributeName());
  return Object.fromEntries(names.map((name) => [name, command.getOptionValue(name)]));
}

async function answerForPassLine({ json, ...flags }: Partial<ChancesFlags>): Promise<void> {
  if (Object.keys(flags).length === 0) {
    const chances = passLineChances();
    return json ? writeJson(chances) : writeLines(explainPassLine(chances));
  }
  const config = configFromFlags({ ...flags, balance: flags.rail, bet: flags.unit });
  const chances = await unlessInterrupted(() => inFlagWords(FLAGS, () => sessionChances(config)));
  return json ? writeJson(chances) : writeLines(explainSession(config, chances));
}
