// Reads the statistics by the meaning of their labels, in any order, one or several to a line.
import type { Statement, StatisticName } from '../statement.js';
import { has, is, type Token } from './tokens.js';

export function isHeading(tokens: readonly Token[]): boolean {
  return has(tokens, 'heading') && !has(tokens, 'win', 'lose', 'rolled', 'bet', 'games', '?');
}

/** Whether a line is a statistic even where a result or a balance could stand. */
export function looksLikeStatistic(tokens: readonly Token[]): boolean {
  if (has(tokens, 'max')) return !has(tokens, 'bet');
  if (has(tokens, 'played') && !has(tokens, 'rolled', 'bet', 'balance')) return true;
  if (has(tokens, 'you', 'balance', 'rolled', 'bet') || tokens.some(({ isMoney }) => isMoney)) {
    return false;
  }
  if (has(tokens, 'games', 'streak', 'count')) return true;
  const label = is(tokens[0], 'total') ? 1 : 0;
  return is(tokens[label], 'win', 'lose', 'natural', 'craps') && is(tokens[label + 1], ':', '=');
}

/** `previous` is the statistic before this line, which "in game 3" may belong to. */
export function readStatistics(
  tokens: readonly Token[],
  previous: StatisticName | null,
): Statement[] {
  const statements: Statement[] = [];
  let hasStray = false;
  for (const [label, number] of clausesOf(withoutHints(tokens)).flatMap(labelledValues)) {
    const name = nameOf(label, number, previous);
    // The 9 of "Wins/losses: 7/9" may be a statistic that would otherwise seem missing.
    hasStray ||= name === null && label.every((token) => is(token, 'during', 'game'));
    if (name === null) continue;
    const value = number.kind === 'number' ? number.value : null;
    statements.push({ type: 'statistic', name, value });
    previous = name;
  }
  if (hasStray && statements.length > 0) statements.push({ type: 'unread', hasNumber: true });
  return statements;
}

/** Without the numbers that belong to a label, as in "5. Naturals (7 or 11)" or "in 1 game". */
function withoutHints(line: readonly Token[]): readonly Token[] {
  const isListed = is(line[0], 'number') && is(line[1], 'stop', ')');
  const isOneGame = ({ value }: Token, at: number) =>
    value === 1 && is(line[at - 1], 'during') && is(line[at + 1], 'game') && !has(line, 'balance');
  const tokens = line.filter((token, at) => !(isListed && at < 2) && !isOneGame(token, at));
  const [open, close] = ['(', ')'].map((mark) => tokens.findIndex(({ kind }) => kind === mark));
  const [before, after] = [tokens.slice(0, open), tokens.slice(close)];
  if (open === -1 || close === -1 || has(before, 'number') || !has(after, 'number')) return tokens;
  return [
    ...before,
    ...tokens.slice(open, close).filter((token) => !is(token, 'number')),
    ...after,
  ];
}

/** "You played 16 games, winning 7 and losing 9" has three. */
function clausesOf(tokens: readonly Token[]): Token[][] {
  const clauses: Token[][] = [[]];
  let hasValue = false;
  for (const token of tokens) {
    if (hasValue && is(token, ',', 'and', 'stop')) {
      clauses.push([]);
      hasValue = false;
    } else {
      clauses.at(-1)?.push(token);
      hasValue ||= is(token, 'number', 'nothing');
    }
  }
  return clauses;
}

/** Each number with the words before it or, in "7 games won", after it. */
function labelledValues(tokens: readonly Token[]): [Token[], Token][] {
  const values: Token[] = [];
  const labels: Token[][] = [[]];
  for (const token of tokens) {
    if (is(token, 'number', 'nothing')) {
      values.push(token);
      labels.push([]);
    } else labels.at(-1)?.push(token);
  }
  // A title may stand before them: "Record: 7 wins - 9 losses".
  const isTitled = values.length > 1 && has(labels.at(-1) ?? [], 'win', 'lose');
  const labelsFollow = labels[0]?.every(
    (token) => is(token, 'you', 'unknown', 'filler', 'have', 'got') || (isTitled && is(token, ':')),
  );
  const hasUnit = values.length === 1 && !has(labels[0] ?? [], ':', '=');
  return values.map((value, at) => {
    const [before = [], after = []] = [labels[at], labels[at + 1]];
    // "You won 7 games", "on the 3rd game"
    if (hasUnit || (is(before[0], 'during') && !has(before, 'game')))
      return [[...before, ...after], value];
    return [labelsFollow ? after : before, value];
  });
}

function nameOf(
  label: readonly Token[],
  value: Token,
  previous: StatisticName | null,
): StatisticName | null {
  const says = has.bind(null, label);
  if (says('aside', 'current', 'start', 'bet', 'point')) return null;
  const namesGame =
    (says('game') || (says('games') && says('during'))) &&
    !says('rolls', 'roll', 'win', 'lose', 'played', 'natural', 'streak');
  if (previous === 'maxBalance' && namesGame && !value.isMoney) {
    if (says('balance', 'during') || !says('max', 'craps', 'total')) return 'maxBalanceGame';
  }
  if (says('balance', 'amount') || value.isMoney) {
    if (!says('max') || says('win', 'lose')) return null;
    const isGame = is(label.at(-2), 'game') && !value.isMoney && !says('filler');
    return isGame || (is(label[0], 'game') && !value.isMoney) ? 'maxBalanceGame' : 'maxBalance';
  }
  if (says('streak') || (says('max') && says('win', 'lose'))) {
    if (says('win')) return 'maxWinStreak';
    if (says('lose')) return 'maxLossStreak';
  }
  if (says('max')) return says('rolls', 'roll', 'rolled', 'game', 'dice') ? 'maxRolls' : null;
  if (says('natural')) return 'naturals';
  if (says('out')) return null;
  if (says('craps', 'crap') && !says('played')) return 'craps';
  // "Wins on the first roll"
  if (says('win')) return says('roll') ? 'naturals' : 'gamesWon';
  if (says('lose')) return says('roll') ? 'craps' : 'gamesLost';
  if (says('rolls', 'roll', 'rolled')) return null;
  return says('games', 'played') || (says('game') && says('count', 'total')) ? 'gamesPlayed' : null;
}
