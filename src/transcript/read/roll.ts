import type { StatementOf } from '../statement.js';
import { has, is, numbersIn, type Token } from './tokens.js';

const LONGEST_ROLL = 24;
/** A sum of larger numbers is about money, not about dice that are wrong. */
const LARGEST_FACE = 9;

/** The roll that starts at this token: "rolled a 7", "Roll 2: 3 + 4 = 7", "Dice: [3, 4]". */
export function readRoll(tokens: readonly Token[], at: number): StatementOf<'roll'> | null {
  const { kind } = tokens[at] as Token;
  if (kind === 'number') return readBareSum(tokens, at);
  if (kind === 'total') {
    const [total] = is(tokens[at + 1], 'rolls') ? [] : numbersAfter(tokens, at);
    const isBare = at === 0 || is(tokens[at - 1], 'stop', 'filler', 'and', 'you');
    return total === undefined || !isBare ? null : { type: 'roll', total, may: 'sumUp' };
  }
  const hasSubject = at === 1 && is(tokens[0], 'filler', 'unknown') && is(tokens[2], ':');
  const isVerb =
    kind === 'rolled' ||
    (kind === 'got' && !countsSomething(tokens, at)) ||
    (kind === 'rolls' && (hasSubject || is(tokens[at + 1], 'number', 'filler')));
  if (!isVerb && kind !== 'roll' && kind !== 'dice' && kind !== 'die') return null;
  if (kind === 'rolls' && is(tokens[at - 1], 'total', 'count', 'filler') && at > 1) return null;
  // "Roll count: 3"
  if (!isVerb && is(tokens[at + 1], 'count') && !is(tokens[at + 2], 'number')) return null;

  const [first, second, third, ...more] = numbersAfter(tokens, at);
  if (first === undefined || more.length > 0) return null;
  if (second === undefined) {
    const isOneDie = kind === 'die' || is(tokens[at - 1], 'die') || isOrdinalDie(tokens, at);
    const isTitle = kind === 'dice' && is(tokens[at + 1], 'number');
    if (isOneDie || isTitle) return null;
    const isVariable = is(tokens[at + 1], '=');
    return { type: 'roll', total: first, ...(isVariable && { may: 'sumUp' }) };
  }
  if (third === undefined) return { type: 'roll', total: first + second, faces: [first, second] };
  return first === second + third || is(tokens[at + 2], '(') || is(tokens[at + 3], '(')
    ? totalFirstOrLast(first, second, third)
    : { type: 'roll', total: third, faces: [first, second] };
}

/** All the rolls of a game on a line of their own: "Rolls: [6, 9, 7]" or "Rolls: [(1, 5), (3, 4)]". */
export function readRollList(tokens: readonly Token[]): StatementOf<'roll'>[] {
  const at = is(tokens[0], 'rolls') ? 0 : 1;
  if (!is(tokens[at], 'rolls') || (at === 1 && !is(tokens[0], 'you', 'dice'))) return [];
  const list = tokens.slice(at + 1);
  if (!list.every((token) => is(token, 'number', ':', '=', ',', '(', ')', '>'))) return [];
  const numbers = numbersIn(list);
  const hasFaces = list.filter(({ kind }) => kind === '(').length > 1;
  if (!hasFaces) return numbers.map((total) => ({ type: 'roll', total }));
  return numbers.flatMap((first, index) => {
    const second = index % 2 === 0 ? numbers[index + 1] : undefined;
    if (second === undefined) return [];
    return { type: 'roll', total: first + second, faces: [first, second] } as const;
  });
}

/** With no word for rolling: "3 + 4 = 7", "Ada: [3] [4] -> 7". */
function readBareSum(tokens: readonly Token[], at: number): StatementOf<'roll'> | null {
  if (at > 0 && !is(tokens[at - 1], ':', '(', '>')) return null;
  const words = tokens
    .slice(at, at + LONGEST_ROLL)
    .filter((token) => !is(token, '(', ')', ',', 'and'));
  const [first, second, link] = words;
  const total = words.slice(3).find((token) => !is(token, '>'));
  if (!isFace(first) || !isFace(second) || !is(link, '=', '>') || total?.kind !== 'number')
    return null;
  if (has(tokens.slice(Math.max(0, at - 3), at), 'balance', 'bet')) return null;
  return { type: 'roll', total: total.value, faces: [first.value, second.value] };
}

function isFace(token: Token | undefined): token is Token {
  return token?.kind === 'number' && !token.isMoney && token.value <= LARGEST_FACE;
}

/** "You got 3 wins" and "you got 100" tell of no roll. */
function countsSomething(tokens: readonly Token[], at: number): boolean {
  const [number, unit] = [tokens[at + 1], tokens[at + 2]];
  if (number?.kind !== 'number') return false;
  return number.value > 12 || is(unit, 'dollars', 'have', 'games', 'rolls', 'win', 'lose');
}

/** "7 (3, 4)", unless it is "3 + 4 (7)". */
function totalFirstOrLast(first: number, second: number, third: number): StatementOf<'roll'> {
  return first + second === third
    ? { type: 'roll', total: third, faces: [first, second] }
    : { type: 'roll', total: first, faces: [second, third] };
}

/** "Die 1 rolled 3" and "Dice 2: 4" are half a roll each. */
function isOrdinalDie(tokens: readonly Token[], at: number): boolean {
  const startsAt = (index: number) =>
    is(tokens[index], 'die', 'dice') && is(tokens[index + 1], 'number');
  return startsAt(at) || startsAt(at - 2);
}

function numbersAfter(tokens: readonly Token[], at: number): number[] {
  const numbers: number[] = [];
  let strangeWords = 0;
  for (let index = at + 1; index < at + LONGEST_ROLL; index++) {
    const token = tokens[index];
    if (!token || token.isMoney) break;
    if (is(token, 'number', 'spelt')) {
      if (is(tokens[index + 1], 'out') && numbers.length > 0) break;
      if (!isLabel(tokens, index)) numbers.push(token.value);
    } else if (is(token, 'unknown', 'during', 'count', 'you', 'got')) {
      if (numbers.length > 0 || ++strangeWords > 2) break;
    } else if (!is(token, 'filler', 'and', 'total', 'dice', 'die', ':', '=', '>', ',', '(', ')')) {
      // "Rolled a natural 7"
      if (numbers.length > 0 || !is(token, 'natural', 'rolls', 'roll')) break;
    }
  }
  return numbers;
}

/** The 2 of "Roll 2: 8", "Roll 2 was 8", "Die 2 = 4" or "rolled 2 dice". */
function isLabel(tokens: readonly Token[], at: number): boolean {
  const [before, after] = [tokens[at - 1], tokens[at + 1]];
  if (is(after, 'dice') && is(before, 'rolled', 'roll', 'rolls')) return true;
  if (is(before, 'die')) return true;
  if (is(before, 'dice')) return is(after, ':', '=');
  return is(before, 'roll', 'count') && is(after, ':', '>', '=', ')', 'filler');
}
