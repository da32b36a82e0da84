import type { Command } from 'commander';
import { addHouseRuleFlags, houseRulesFromFlags, type HouseRuleFlags } from '../house-rules.js';
import { writeJson, writeLines } from '../terminal.js';
import { edgesUnder, formatEdges } from './report.js';

interface EdgesFlags extends HouseRuleFlags {
  readonly json?: true;
}

const EXAMPLES = `
Examples:
  simcraps edges
  simcraps edges --field-12 3 --vig-on-win --odds 10
  simcraps edges --rules casino.json --json`;

export function addEdgesCommand(program: Command): void {
  const command = program
    .command('edges')
    .summary('the house edge of every bet')
    .description('Prints the exact house edge of every bet, under the house rules that you give.')
    .option('--json', 'print the rules in force and every edge as one JSON object');
  addHouseRuleFlags(command)
    .addHelpText('after', EXAMPLES)
    .action(async (flags: EdgesFlags) => {
      const report = edgesUnder(await houseRulesFromFlags(flags));
      await (flags.json ? writeJson(report) : writeLines(formatEdges(report)));
    });
}
