// Reads what a line says about play: bets, rolls, results and balances.
import type { Statement } from '../statement.js';
import { readResult } from './result.js';
import { readRoll } from './roll.js';
import { has, is, type Token } from './tokens.js';

const WORDS_BEFORE_AMOUNT = 8;

export function readPlay(line: readonly Token[]): Statement[] {
  const tokens = factsOf(line);
  const result = readResult(tokens);
  const hasVerb = has(tokens, 'rolled');
  const statements: Statement[] = [];
  let [rolled, decided] = [false, false];
  for (let at = 0; at < tokens.length; at++) {
    const { kind } = tokens[at] as Token;
    if (kind === 'bet' || namesBalance(tokens, at)) {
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

/** "Balance" and "you have", but also "Chips: 250", "you are at $250" and "your total is $250". */
function namesBalance(tokens: readonly Token[], at: number): boolean {
  const [token, after] = [tokens[at], tokens[at + 1]];
  if (is(token, 'dollars')) return at === 0 && is(after, ':', '=');
  if (is(token, 'during', 'to')) {
    const subject = tokens.slice(Math.max(0, at - 4), at);
    const isState =
      has(subject.slice(-2), 'filler') && !has(subject, 'bet', 'balance', 'aside', 'max');
    return isState && after?.isMoney === true;
  }
  if (!is(token, 'total')) return is(token, 'balance', 'have');
  const rest = tokens.slice(at + 1, at + WORDS_BEFORE_AMOUNT);
  const amount = rest.find((next) => !is(next, 'filler', ':', '='));
  return amount?.isMoney === true && !is(tokens[at - 1], 'bet', 'win', 'lose', 'aside');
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
    else if (is(token, 'invalid') && is(after, 'you') && is(line[at + 2], 'lose', 'rolled')) return;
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

/** The amount that belongs to the word at `at`: "bets $100", "from $100 to $200", "$100 left". */
function amountAt(tokens: readonly Token[], at: number): number | undefined {
  const needsUnit = is(tokens[at], 'have') && !is(tokens[at + 1], 'amount', ':');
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
