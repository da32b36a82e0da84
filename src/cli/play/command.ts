import type { Command } from 'commander';
import { scriptedDice, seededDice, type Dice } from '../../core/dice.js';
import { quote } from '../../core/errors.js';
import { listOf } from '../../core/schema.js';
import { Simulation } from '../../core/simulation.js';
import { readRollFile } from '../files.js';
import {
  checkSessionHasSeed,
  configFromFlags,
  option,
  seedOption,
  seedOrFresh,
  SESSION_OPTIONS,
  wholeOption,
  withOptions,
  type FlagsOf,
} from '../flags.js';
import { UsageError } from '../status.js';
import { writeLines } from '../terminal.js';
import { openAnswers } from './answers.js';
import { askConfig, askReplay, balanceRange } from './questions.js';
import { printSession } from './session.js';

const OPTIONS = [
  option('--name <text>', "the player's name"),
  ...SESSION_OPTIONS,
  seedOption(),
  wholeOption('--session <number>', 'start at this session of the seed, as numbered by batch', 0),
  option('--rolls <file>', 'take the rolls from a file: totals (7) or pairs (3-4)').conflicts([
    'seed',
    'session',
  ]),
  option('--quiet', 'print only the statistics'),
  option('--json', 'print one event a line, then the metrics'),
  option('--no-echo', 'do not repeat piped answers after their prompts'),
  option('--fix-spelling', 'write "lose" and "Losing" for "loose" and "Loosing"'),
];
type Flags = Omit<FlagsOf<typeof OPTIONS>, 'noEcho'> & { readonly echo: boolean };

const EXAMPLES = `
Examples:
  simcraps                                     answer the questions, and play
  simcraps --balance 1000 --bet 100 --seed 7   one session, the same every time
  simcraps --balance 500 --bet 25 --target 750 --quiet
  simcraps --rolls rolls.txt < answers.txt     a fixed output to compare with
  simcraps batch --help                        the flags of one command

Exit status: 0 done, 1 a fault was found, 2 bad usage or input, 130 interrupted.`;

/** The game is what `simcraps` does when no command is named. */
export function addPlayCommand(program: Command): void {
  withOptions(program, OPTIONS)
    .description('Plays the pass line until the money is gone, and prints the statistics.')
    .helpCommand(true)
    .allowExcessArguments()
    .addHelpText('after', EXAMPLES)
    .action(async (flags: Flags) => {
      const [word] = program.args;
      if (word !== undefined) {
        const commands = listOf(program.commands.map((command) => command.name()));
        throw new UsageError(`unknown command ${quote(word)}: give none to play, or ${commands}`);
      }
      checkSessionHasSeed(flags);
      const hasStakes = flags.balance !== undefined && flags.bet !== undefined;
      await (hasStakes ? playOnce(flags) : holdDialogue(flags));
    });
}

async function playOnce(flags: Flags): Promise<void> {
  const config = configFromFlags(flags);
  const diceFor = await chooseDice(flags);
  await printSession(Simulation.create({ ...config, name: flags.name, dice: diceFor(0) }), flags);
}

async function holdDialogue(flags: Flags): Promise<void> {
  if (flags.json) throw new UsageError('--json asks no questions, so it needs --balance and --bet');
  if (flags.rolls === '-') {
    throw new UsageError('--rolls - leaves no input for answers, so it needs --balance and --bet');
  }
  // Flags that no answer could fit are refused before the first question.
  const { balance = balanceRange(flags)[0], bet = 1 } = flags;
  configFromFlags({ ...flags, balance, bet });
  const diceFor = await chooseDice(flags);
  const answers = openAnswers(flags.echo);
  try {
    for (let session = 0, again = true; again; session++) {
      const config = await askConfig(answers, flags);
      const start = Simulation.create({ ...config, dice: diceFor(session) });
      const end = await printSession(start, { ...flags, name: config.name });
      if (end.finishReason === 'stopped') return;
      await writeLines(['']);
      again = await askReplay(answers);
    }
  } finally {
    answers.close();
  }
}

async function chooseDice(flags: Flags): Promise<(session: number) => Dice> {
  if (flags.rolls !== undefined) {
    const dice = scriptedDice(await readRollFile(flags.rolls));
    return () => dice;
  }
  const seed = seedOrFresh(flags.seed);
  return (session) => seededDice(seed, (flags.session ?? 0) + session);
}
