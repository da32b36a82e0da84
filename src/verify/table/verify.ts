import * as z from 'zod/mini';
import { seededDraw } from '../../cases/random.js';
import { fields, parse, wholeNumber } from '../../core/schema.js';
import type { HouseRulesInput } from '../../table/house-rules.js';
import { readRules } from '../../table/rules-schema.js';
import type { BetKind } from '../../table/spot.js';
import { formatCount } from '../../text/numbers.js';
import { checkFunction, optionFields } from '../options.js';
import { betsIn, lastBet, rightAnswer } from './case.js';
import { faultOf, otherHouseOf, type TableDifference } from './difference.js';
import { isWrong, rollsRight, type Answered, type OwnTable } from './engine.js';
import { fitHouse, type HouseRule } from './house.js';
import { randomCases } from './random-cases.js';
import { changed, rulesWith } from './rule-changes.js';
import { nothingToBet, scopeFields, spotsIn, type Scope, type ScopeOptions } from './scope.js';
import { Search } from './search.js';
import { shortCases } from './short-cases.js';

/** What {@link verifyTable} tries. */
export interface VerifyTableOptions extends ScopeOptions {
  /** Whether to try amounts that need rounding too. By default every bet pays in full. */
  readonly oddAmounts?: boolean | undefined;
  /** How many random cases follow the short ones. The default is 1,000. */
  readonly runs?: number | undefined;
  /** For the random cases. The default is fixed, so a verdict is the same every time. */
  readonly seed?: number | string | undefined;
  /** How long a promise may take to answer one case. The default is 1,000. */
  readonly timeoutMs?: number | undefined;
}

/** What {@link verifyTable} found. It is plain data. */
export interface TableVerdict {
  /** Whether there was no difference, of houses or other. */
  readonly ok: boolean;
  /** What was tried, and every difference, in lines of plain text. */
  readonly message: string;
  /** How many cases were played. */
  readonly runs: number;
  readonly differences: readonly TableDifference[];
  /** Present where house rules explain differences: the `rules` of them all, together. */
  readonly rules?: HouseRulesInput;
}

const optionsSchema = fields({
  ...scopeFields,
  ...optionFields,
  runs: z._default(wholeNumber(0), 1000),
});

/** A house's rules bring other bets and amounts, which may show more of its rules. */
const MOST_ROUNDS = 4;

/**
 * Tries somebody's whole table on every short case and many random ones, and tells each way in
 * which it differs from this one: as a house rule where one explains it, and else as a fault.
 * @throws `CrapsError` `INVALID_ARGUMENT` or `INVALID_CONFIG`, as a rejection.
 */
export async function verifyTable(
  play: OwnTable,
  options: VerifyTableOptions = {},
): Promise<TableVerdict> {
  checkFunction('play', play);
  const read = parse(optionsSchema, options, 'INVALID_ARGUMENT', 'options');
  const given = (read.rules ?? {}) as HouseRulesInput;
  const asked: Scope = { ...read, rules: readRules(read.rules) };
  const search = new Search(play, read.timeoutMs);

  let house: HouseRule[] = [];
  let scope = asked;
  let faults: Answered[] = [];
  let answers: Answered[];
  for (let round = 1; ; round++) {
    const cases = shortCases(scope);
    if (round === 1 && cases.length === 0) throw nothingToBet(read.kinds);
    answers = await search.answersTo(cases, scope);
    const wrong = answers.filter((answer) => isWrong(answer, scope.rules));
    const fit = (all: Answered[]) => (round < MOST_ROUNDS ? fitHouse(all, scope.rules) : []);
    let more = wrong.length > 0 ? fit(answers) : [];
    if (more.length === 0) {
      faults = await search.distinct(wrong, scope);
      const rare = await tryAtRandom(search, scope, faults, read);
      if (rare.faults.length > 0) more = fit([...answers, ...rare.answers, ...rare.faults]);
      faults.push(...rare.faults);
    }
    if (more.length === 0) break;
    const paths = more.map(({ path }) => String(path));
    house = [...house.filter(({ path }) => !paths.includes(String(path))), ...more];
    scope = { ...asked, rules: rulesWith(asked.rules, ...house) };
  }

  const differences = faults.map((answer) => faultOf(answer, scope.rules));
  for (const rule of house) differences.push(await tellRule(rule, house, search, asked, given));
  differences.unshift(...search.mishaps);
  const rules = house.length > 0 ? { rules: changed(given, house) } : {};
  const tried = new Set(answers.map(({ steps }) => lastBet(steps).kind));
  const untried = kindsIn(scope).filter((kind) => !tried.has(kind));
  const message = summary(search, differences, untried, rules.rules);
  return { ok: differences.length === 0, message, runs: search.runs, differences, ...rules };
}

const kindsIn = (scope: Scope) => [...new Set(spotsIn(scope).map(({ kind }) => kind))];

/** A kind of bet that is known to be wrong is left out, or it would hide the others. */
async function tryAtRandom(
  search: Search,
  scope: Scope,
  known: readonly Answered[],
  { runs, seed }: { readonly runs: number; readonly seed: number | string },
) {
  const draw = seededDraw(seed);
  const [answers, faults]: [Answered[], Answered[]] = [[], []];
  const sound = () => {
    const blamed = [...known, ...faults].map(({ steps }) => lastBet(steps).kind);
    const left = scope.kinds.filter((kind) => !blamed.includes(kind) && !search.cannotPlay(kind));
    return spotsIn({ ...scope, kinds: left }).length > 0 && randomCases({ ...scope, kinds: left });
  };
  for (let run = 0, next = sound(); next && run < runs; run++) {
    const steps = next(draw);
    if (betsIn(steps).length === 0 || !rightAnswer(steps, scope.rules)) continue;
    const [answer] = await search.answersTo([steps], scope);
    if (answer) answers.push(answer);
    if (answer && !isWrong(answer, scope.rules)) continue;
    if (answer) faults.push(await search.shortest(answer, scope));
    next = !search.isDown && sound();
  }
  return { answers, faults };
}

/** Tells a rule with as few of the house's other rules as its case needs. */
async function tellRule(
  rule: HouseRule,
  house: readonly HouseRule[],
  search: Search,
  asked: Scope,
  given: HouseRulesInput,
): Promise<TableDifference> {
  const under = (others: readonly HouseRule[]) => rulesWith(asked.rules, ...others);
  const shows = (answer: Answered, others: readonly HouseRule[]) => {
    const right = rollsRight(answer, under(others));
    return right !== null && (rollsRight(answer, under([...others, rule])) ?? 0) > right;
  };
  let needed = house.filter((other) => other !== rule);
  for (const other of needed) {
    const fewer = needed.filter((kept) => kept !== other);
    if (shows(rule.shownBy, fewer)) needed = fewer;
  }
  const rules = under(needed);
  const least = await search.shortest(rule.shownBy, { ...asked, rules }, (answer) =>
    shows(answer, needed),
  );
  return otherHouseOf(least, rules, changed(given, needed), rule);
}

function summary(
  { runs, isDown, mishaps }: Search,
  differences: readonly TableDifference[],
  untried: readonly BetKind[],
  rules: HouseRulesInput | undefined,
): string {
  const count = differences.length;
  const found = count === 0 ? 'No difference' : formatCount(count, 'difference');
  const notes = [
    isDown && 'Your program gave no more answers, so the other cases were not played.',
    !isDown && mishaps.length > 0 && 'If your engine lacks a bet, leave it out of the kinds.',
    mishaps.length === 0 &&
      untried.length > 0 &&
      `Not tried, as no amount within the limits pays in full: ${untried.join(', ')}.`,
    rules && `If those are your house's rules, verify with them: ${JSON.stringify(rules)}`,
  ];
  const paragraphs = [
    `${found} in ${formatCount(runs, 'case')}.`,
    ...differences.map(({ message }) => message),
    ...notes.filter((note) => typeof note === 'string'),
  ];
  return paragraphs.join('\n\n');
}
