import { isDeepStrictEqual } from 'node:util';
import { InvalidArgumentError } from 'commander';
import { withoutBlanks } from '../core/schema.js';
import type { HouseRules, HouseRulesInput } from '../table/house-rules.js';
import { layingToWin, MAX_PAYOUT, readRules, VIG_ROUNDINGS } from '../table/rules-schema.js';
import { readInput } from './files.js';
import { amountOption, option, wholeOption, type FlagsOf } from './flags.js';
import { parseKinds, parseOdds } from './rule-words.js';
import { inFlagWords } from './status.js';

export const HOUSE_RULE_OPTIONS = [
  option('--rules <file>', 'any house rules, as JSON or YAML; the flags below outrank it'),
  option('--crapless', "2, 3, 11 and 12 are points, and there is no don't side"),
  amountOption('--table-min <amount>', 'the least on one spot, propositions apart (default: 1)'),
  amountOption('--table-max <amount>', 'the most on one spot, odds apart (default: no limit)'),
  amountOption('--prop-min <amount>', 'the least on a proposition or a hardway (default: 1)'),
  option('--odds <times>', 'the most odds, such as 2 or 10 (default: 3-4-5)', readOdds),
  option(
    '--lay-odds <times>',
    "the most odds behind a don't bet (default: enough to win --odds, or 6)",
    readOdds,
  ),
  wholeOption('--field-2 <pays>', 'what the field pays on 2, to 1 (default: 2)', 1, MAX_PAYOUT),
  wholeOption('--field-12 <pays>', 'the same on 12 (default: 2)', 1, MAX_PAYOUT),
  option('--barred <total>', "where a don't bet pushes (default: 12)").choices(['2', '12']),
  wholeOption('--vig-percent <percent>', 'the charge on buy and lay bets (default: 5)', 0, 100),
  option('--vig-on-win', 'take the vig from a win only, not up front'),
  option('--vig-rounding <way>', 'how vig comes to whole chips (default: nearest)').choices(
    VIG_ROUNDINGS,
  ),
  amountOption('--max-payout <amount>', 'the most that a bet wins on a roll (default: no cap)'),
  option('--not-offered <bets>', 'bets that the house does not book, as in fire,hop', parseKinds),
].map((each) => each.helpGroup('House rules:'));

export type HouseRuleFlags = FlagsOf<typeof HOUSE_RULE_OPTIONS>;

export async function houseRulesFromFlags(flags: HouseRuleFlags): Promise<HouseRules> {
  return readRules(await houseRulesAsGiven(flags));
}

/** The rules of the file, if there is one, with the flags laid over them: checked, not filled in. */
export async function houseRulesAsGiven(flags: HouseRuleFlags): Promise<HouseRulesInput> {
  const file = flags.rules === undefined ? {} : await readRulesFile(flags.rules);
  const propMin = flags.propMin ?? file.propLimits?.min ?? (flags.tableMin && 1);
  const rules = {
    ...file,
    ...withoutBlanks({
      variant: flags.crapless && 'crapless',
      odds: flags.odds,
      layOdds:
        flags.layOdds ??
        file.layOdds ??
        (flags.odds === undefined ? undefined : layingToWin(flags.odds)),
      barred: flags.barred && Number(flags.barred),
      vigPercent: flags.vigPercent,
      vigOnWin: flags.vigOnWin,
      vigRounding: flags.vigRounding,
      maxPayout: flags.maxPayout,
      notOffered: flags.notOffered,
    }),
    limits: { ...file.limits, ...withoutBlanks({ min: flags.tableMin, max: flags.tableMax }) },
    propLimits: { ...file.propLimits, ...withoutBlanks({ min: propMin }) },
    field: { ...file.field, ...withoutBlanks({ 2: flags.field2, 12: flags.field12 }) },
  };
  // Each part is valid alone, so a fault is a minimum above a maximum.
  const min = flags.tableMin === undefined ? 'rules.limits.min' : '--table-min';
  const prop = flags.propMin === undefined ? 'rules.propLimits.min' : '--prop-min';
  inFlagWords({ 'rules.limits.min': min, 'rules.propLimits.min': prop }, () => readRules(rules));
  const isEmpty = (rule: unknown) => isDeepStrictEqual(rule, {});
  return Object.fromEntries(Object.entries(rules).filter(([, rule]) => !isEmpty(rule)));
}

async function readRulesFile(path: string): Promise<HouseRulesInput> {
  // The parser is large, and most runs need none.
  const { parseRulesFile } = await import('./rules-file.js');
  return readInput(path, parseRulesFile);
}

function readOdds(text: string) {
  const odds = parseOdds(text);
  if (typeof odds === 'string') throw new InvalidArgumentError(`It ${odds}.`);
  return odds;
}
