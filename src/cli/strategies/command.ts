import type { Command } from 'commander';
import { MAX_AMOUNT } from '../../core/money.js';
import type { StrategySource } from '../../parallel/load-strategy.js';
import { strategies, type StrategyName } from '../../strategy/built-in.js';
import type { StrategyDefinition } from '../../strategy/definition/types.js';
import { printable } from '../../text/printable.js';
import { termsFromFlags, unitOption } from '../compare/terms.js';
import { option, withOptions, type FlagsOf } from '../flags.js';
import { HOUSE_RULE_OPTIONS } from '../house-rules.js';
import { UsageError } from '../status.js';
import { joinLines, paragraphs, write, writeJson, writeLines } from '../terminal.js';
import { findStrategy, isBuiltIn, listStrategies } from './sources.js';
import { worthLines, worthOf } from './worth.js';

const OPTIONS = [
  unitOption(),
  option('--json', 'print the list, or the strategy and its exact worth, as JSON'),
  ...HOUSE_RULE_OPTIONS,
];

const EXAMPLES = `
Examples:
  simcraps strategies                           list the built-in ones
  simcraps strategies iron-cross > mine.yaml    start a file of your own
  simcraps strategies mine.yaml --field-12 3    check it: what it does, and its worth`;

export function addStrategiesCommand(program: Command): void {
  withOptions(program.command('strategies'), OPTIONS)
    .summary('list strategies, print one as a file, or check your own')
    .description('Lists the built-in strategies, prints one as a file, or checks a file of yours.')
    .argument('[strategy]', 'a name from the list, or a strategy file')
    .addHelpText('after', EXAMPLES)
    .action(show);
}

async function show(word: string | undefined, flags: FlagsOf<typeof OPTIONS>): Promise<void> {
  if (word === undefined) return listStrategies(flags.json);
  const source = await findStrategy(word);
  const { name } = source;
  const definition = definitionIn(source);
  const terms = await termsFromFlags({ ...flags, rail: MAX_AMOUNT });
  const worth = await worthOf(source, terms);
  const { unit, rules } = terms;
  // The grammar is large, and the list needs none of it.
  const { describeStrategy } = await import('../../strategy/describe/describe-strategy.js');
  const sentences = describeStrategy(definition);
  if (flags.json) return writeJson({ name, definition, sentences, unit, rules, ...worth });
  const lines = paragraphs(...sentences, worthLines(worth, terms));
  if (!isBuiltIn(source)) return writeLines([`${printable(name)} is a valid strategy.`, ...lines]);
  const { formatStrategy } = await import('../../strategy/definition/format-strategy.js');
  return write(
    joinLines(lines.slice(1).map((line) => `# ${line}`.trim())) + formatStrategy(definition),
  );
}

function definitionIn({ name, url, definition }: StrategySource): StrategyDefinition {
  if (definition) return definition;
  if (url) throw new UsageError(`${name} is a module, not a strategy file: "compare" plays it`);
  const builtIn = strategies[name as StrategyName].definition;
  if (builtIn) return { name, ...builtIn };
  throw new UsageError(
    `${name} is a function, and has no file: for a file that presses, see power-press`,
  );
}
