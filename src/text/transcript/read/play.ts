// Reads what a line says about play: bets, rolls, results and balances.
import { isWin, type Outcome } from '../../../core/rules.js';
import type { Statement, StatementOf } from '../statement.js';
import { readRoll } from './roll.js';
import { has, is, type Token } from './tokens.js';

export function readPlay(line: readonly Token[]): Statement[] {
  const tokens = factsOf(line);
  const result = readResult(tokens);
  const hasVerb = has(tokens, 'rolled');
  const statements: Statement[] = [];
  let [rolled, decided] = [false, false];
  for (let at = 0; at < tokens.length; at++) {
    const { kind } = tokens[at] as Token;
    if (kind === 'bet' || kind === 'balance' || kind === 'have') {
      const amount = amountAt(tokens, at);
      // In "You lose your bet of $100", no bet is made.
      if (amount === undefined || (kind === 'bet' && (rolled || decided))) continue;
      statements.push({ type: kind === 'bet' ? 'bet' : 'balance', amount });
    } else if (kind === 'rolled' || (!hasVerb && !rolled && !decided)) {
      const roll = readRoll(tokens, at);
      if (roll) statements.push(result ? { ...roll, may: 'explain' } : roll);
      rolled ||= roll !== null;
    }
    if (result && !decided && is(tokens[at], 'win', 'lose', 'natural', 'craps', 'out', 'made')) {
      decided = true;
      statements.push(result);
    }
  }
  if (statements.length === 0 && isRemark(line)) return [{ type: 'remark' }];
  // "Natural! You rolled 7" tells the roll after its result.
  const told = statements.findIndex(({ type }) => type === 'result');
  if (told >= 0 && statements[told + 1]?.type === 'roll') {
    statements.splice(told + 1, 0, ...statements.splice(told, 1));
  }
  return statements;
}

function isRemark(line: readonly Token[]): boolean {
  if (has(line, 'point', 'die', 'again', 'play')) return !has(line, 'win', 'lose', 'rolled');
  return has(line, 'game', 'roll') && !has(line, 'unknown');
}

/** The line without the number of its game, and without advice such as "roll a 5 to win". */
function factsOf(line: readonly Token[]): Token[] {
  const facts: Token[] = [];
  let clauseStart = 0;
  let skipTo: 'clause' | 'sentence' | null = null;
  line.forEach((token, at) => {
    const [before, after] = [line[at - 1], line[at + 1]];
    const endsClause = is(token, '(', ')') || (token.kind === ',' && !is(after, 'number'));
    if (token.kind === 'stop' || (endsClause && skipTo !== 'sentence')) {
      skipTo = null;
      clauseStart = facts.push(token);
    } else if (skipTo !== null) return;
    else if (is(token, 'if', 'need', 'invalid') || isPurpose(token, after)) {
      // What "Rolled a 5 and will roll again" has said by then still holds.
      if (!has(facts.slice(clauseStart), 'rolled')) facts.length = clauseStart;
      skipTo = token.kind === 'if' ? 'sentence' : 'clause';
    } else if (token.kind !== 'number' || token.isMoney || !is(before, 'game')) facts.push(token);
  });
  return facts;
}

function isPurpose(token: Token, after: Token | undefined): boolean {
  if (token.kind === 'to') return is(after, 'win', 'lose');
  return token.kind === 'roll' && is(after, 'again');
}

const WORDS_BEFORE_AMOUNT = 8;

/** The amount that belongs to the word at `at`: "bets $100", "from $100 to $200", "$100 left". */
function amountAt(tokens: readonly Token[], at: number): number | undefined {
  const needsUnit = is(tokens[at], 'have');
  if (is(tokens[at - 1], 'max', 'aside', 'total') && is(tokens[at], 'bet')) return undefined;
  for (let index = at + 1; index <= at + WORDS_BEFORE_AMOUNT; index++) {
    const token = tokens[index];
    if (!token || is(token, 'stop', 'bet', 'balance', 'rolled', 'roll', 'point')) break;
    if (is(token, 'win', 'lose') && !is(tokens[at], 'balance')) break;
    if (token.kind !== 'number') continue;
    if (is(tokens[index + 1], 'games', 'rolls')) continue;
    if (needsUnit && !token.isMoney && !is(tokens[index + 1], 'dollars', 'have')) break;
    return endOfSum(tokens, index);
  }
  const before = tokens[at - 1];
  return before?.isMoney && !is(tokens[at - 2], 'win', 'lose') ? before.value : undefined;
}

/** Where an amount is shown changing, as in "100 -> 200" or "100 + 100 = 200", its last value. */
function endOfSum(tokens: readonly Token[], at: number): number | undefined {
  const link = is(tokens[at + 1], 'number') ? at + 2 : at + 1;
  const last = is(tokens[link + 1], '>') ? link + 2 : link + 1;
  const changes = is(tokens[link], 'to', '>', '=') && is(tokens[last], 'number');
  return tokens[changes ? last : at]?.value;
}

function readResult(tokens: readonly Token[]): StatementOf<'result'> | null {
  const at = tokens.findIndex(
    (token, index) =>
      is(token, 'win', 'lose') &&
      !is(tokens[index + 1], 'streak') &&
      // "Balance after the loss: 200"
      !(is(tokens[index + 1], ':') && has(tokens.slice(Math.max(0, index - 4), index), 'balance')),
  );
  if (at >= 0) {
    const won = is(tokens[at], 'win') !== is(tokens[at - 1], 'house');
    const outcome = outcomeIn(tokens) ?? (won && has(tokens, 'point') ? 'pointMade' : null);
    return { type: 'result', won, outcome };
  }
  // With no "win" or "lose", only a bare cry such as "Craps!" is a result.
  const outcome = outcomeIn(tokens);
  if (outcome === null || has(tokens, 'unknown', 'during', 'play', 'game')) return null;
  return { type: 'result', won: isWin(outcome), outcome };
}

function outcomeIn(tokens: readonly Token[]): Outcome | null {
  const out = tokens.findIndex(({ kind }) => kind === 'out');
  const before = tokens[out - 1];
  if (is(before, 'crap') || before?.value === 7) return 'sevenOut';
  // People say "craps out" and "crapped out" of either loss.
  if (is(before, 'craps', 'crapped')) return null;
  if (has(tokens, 'natural')) return 'natural';
  if (has(tokens, 'craps')) return 'craps';
  return has(tokens, 'point') && has(tokens, 'made') && !has(tokens, 'lose') ? 'pointMade' : null;
}
