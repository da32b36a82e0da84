import type { Command } from 'commander';
import { CrapsError } from '../../core/errors.js';
import { blame, loadStrategy } from '../../parallel/load-strategy.js';
import { diceOf, type DiceSource } from '../../strategy/compare/same-dice.js';
import { sessionOptions, type Terms } from '../../strategy/compare/terms.js';
import { printable } from '../../text/printable.js';
import {
  describeStakes,
  readScript,
  TERM_OPTIONS,
  termLines,
  termsFromFlags,
} from '../compare/terms.js';
import {
  checkSessionHasSeed,
  option,
  seedOption,
  seedOrFresh,
  wholeOption,
  withOptions,
  type FlagsOf,
} from '../flags.js';
import { onInterrupt } from '../interrupt.js';
import { UsageError } from '../status.js';
import { findStrategy } from '../strategies/sources.js';
import { paint, writeJson, writeLines } from '../terminal.js';
import { stepsOf } from './steps.js';
import { Story } from './story.js';

const OPTIONS = [
  seedOption(),
  wholeOption(
    '--session <number>',
    'this session of the seed, as numbered by compare (default: 0)',
    0,
  ),
  option('--rolls <file>', 'take the rolls from a file').conflicts('seed'),
  wholeOption('--sessions <count>', 'cut --rolls into this many sessions, as compare does', 1),
  option('--json', 'print a line of JSON for each roll, and one for the result'),
  ...TERM_OPTIONS,
];
type Flags = FlagsOf<typeof OPTIONS>;

const EXAMPLES = `
Examples:
  simcraps trace iron-cross --max-shooters 1
  simcraps trace mine.yaml --seed 7 --session 412     session 412 of "compare --seed 7"
  simcraps trace three-point-molly --rolls last-night.txt`;

export function addTraceCommand(program: Command): void {
  withOptions(program.command('trace'), OPTIONS)
    .summary('one session of a strategy, roll by roll')
    .description('Plays one session of a strategy, and tells what happens at every roll.')
    .argument('<strategy>', 'a name from "simcraps strategies", a strategy file, or a module')
    .addHelpText('after', EXAMPLES)
    .action(trace);
}

async function trace(word: string, flags: Flags): Promise<void> {
  const source = await findStrategy(word);
  const terms = await termsFromFlags(flags);
  const dice = await chooseDice(flags);
  // A module may never return, and there is nothing to wind up, so leave Ctrl-C to the system.
  if (source.url) process.off('SIGINT', onInterrupt);
  const strategy = await loadStrategy(source, terms);
  const options = { ...sessionOptions(terms), dice: diceOf(flags.session ?? 0, dice) };
  const story = new Story(terms);
  if (!flags.json) await writeLines(opening(source.name, terms, dice, flags));
  try {
    for (const step of stepsOf(strategy, options)) {
      await (flags.json ? writeJson(step) : writeLines(story.tell(step)));
    }
  } catch (error) {
    throw error instanceof CrapsError ? blame(source, error.message, error.cause) : error;
  }
}

async function chooseDice(flags: Flags): Promise<DiceSource> {
  const { seed, session } = flags;
  const script = await readScript(flags);
  if (script) {
    if ((session ?? 0) < script.parts) return script;
    throw new UsageError(`--session counts from 0, and must be below --sessions, ${script.parts}`);
  }
  checkSessionHasSeed(flags);
  if (flags.sessions === undefined) return { seed: seedOrFresh(seed) };
  throw new UsageError('--sessions goes with --rolls: to pick a session of a seed, give --session');
}

function opening(name: string, terms: Terms, dice: DiceSource, flags: Flags): string[] {
  const session = flags.session === undefined ? '' : `, session ${flags.session}`;
  const seed = 'seed' in dice ? dice.seed : null;
  return [
    paint('bold', `${printable(name)}${session}: ${describeStakes(terms)}`),
    ...termLines({ ...terms, seed, rollFile: flags.rolls ?? null }),
  ];
}
