// Finds the questions of the dialogue. Where answers are not echoed, several share a line.
import type { Topic } from '../statement.js';
import { has, is, numbersIn, type Token } from './tokens.js';

export interface Question {
  readonly topic: Topic;
  /** Whether it turns down the last answer. */
  readonly refuses: boolean;
  readonly limit: number | undefined;
  /** The tokens that it takes up, the last not included. */
  readonly start: number;
  readonly end: number;
}

const LONGEST_QUESTION = 60;

/**
 * The first question from the token `from` on. `open` is the topic that still awaits a good answer;
 * `inPlay` says that a bare "Bet:" is no question.
 */
export function findQuestion(
  line: readonly Token[],
  from: number,
  open: Topic | null,
  inPlay: boolean,
): Question | null {
  const tokens = line.slice(from, from + LONGEST_QUESTION);
  const refusal = open === null ? -1 : tokens.findIndex(({ kind }) => kind === 'invalid');
  const asking = tokens.findIndex((token) => is(token, 'ask', 'replay', '?'));
  const cue = refusal >= 0 && (asking < 0 || refusal < asking) ? refusal : asking;
  if (cue < 0 && inPlay) return null;

  const start = tokens.findLastIndex(({ kind }, at) => kind === 'stop' && at < cue) + 1;
  const end = endOfQuestion(tokens, Math.max(cue, 0));
  const words = tokens.slice(start, end);
  // "Balance: 500" is a statement, but "Balance:" and "Bet (1-500): 100" are questions.
  const isBareLabel = is(words.at(-1), ':', '>') && (!is(tokens[end], 'number') || has(words, '('));
  if (cue < 0 && (!isBareLabel || has(words, 'max', 'stop') || namesGame(words))) return null;

  const named = topicOf(words);
  // After the money is given, "Enter a valid bet" is the next question.
  const refuses = refusal >= 0 && refusal < end && !(open === 'balance' && named === 'bet');
  // "Replay? Enter 'y' or 'n':" is one question in two.
  const goesOn = open === 'replay' && cue >= 0 && start === 0;
  const topic = refuses ? open : (named ?? (goesOn ? open : null));
  if (topic === null) return null;
  const limit = topic === 'bet' ? limitIn(words) : undefined;
  return { topic, refuses, limit, start: from + start, end: from + end };
}

/** After its colon or question mark, and any hint in brackets; or else at the end of the line. */
function endOfQuestion(tokens: readonly Token[], cue: number): number {
  let inBrackets = false;
  for (let at = cue; at < tokens.length; at++) {
    const [token, next] = [tokens[at], tokens[at + 1]];
    if (is(token, '(', ')')) inBrackets = is(token, '(');
    const closes = is(token, ':', '?', '>') || (is(token, ')') && isAnswerNext(tokens, at));
    if (closes && !inBrackets && !is(next, '(', ':', '>')) return at + 1;
  }
  // "…between $1 and $250 100"
  const endsInAnswer = is(tokens.at(-1), 'number') && tokens.at(-2)?.isMoney;
  return endsInAnswer && !tokens.at(-1)?.isMoney && numbersIn(tokens).length > 2
    ? tokens.length - 1
    : tokens.length;
}

/** After the bracket at `at`, as in "Bet (1-500) 100" and "Play again? (y/n) y", but not "(y)es". */
function isAnswerNext(tokens: readonly Token[], at: number): boolean {
  const next = tokens[at + 1];
  if (is(next, 'number')) return true;
  const isHint = !is(tokens[at - 2], '(') && !is(next, '?');
  return isHint && topicOf(tokens.slice(0, at)) === 'replay';
}

function namesGame(words: readonly Token[]): boolean {
  return words.some((token, at) => is(token, 'game') && is(words[at + 1], 'number'));
}

export function topicOf(words: readonly Token[]): Topic | null {
  if (has(words, 'replay') || (has(words, 'again') && !has(words, 'roll', 'bet', 'amount'))) {
    return 'replay';
  }
  if (has(words, 'bring')) return 'balance';
  if (has(words, 'bet')) return 'bet';
  return has(words, 'balance', 'amount', 'dollars') ? 'balance' : null;
}

function limitIn(words: readonly Token[]): number | undefined {
  const numbers = numbersIn(words);
  if (numbers.length === 2 && numbers[0] === 1) return Math.abs(numbers[1] as number);
  // "You have to bet at least $1" names the other end.
  const [limit = 0, ...others] = numbers;
  const isLimit = limit > 1 && others.length === 0 && has(words, 'max', 'have', 'balance');
  return isLimit ? limit : undefined;
}
