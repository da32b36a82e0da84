import type { Metrics } from '../core/metrics.js';
import { sumOf, type Roll } from '../core/roll.js';
import type { Decision } from '../core/rules.js';
import { dollars, formatCount } from '../text/numbers.js';
import type { GameRolls } from '../cases/games.js';
import type { PlayedSession } from '../cases/session.js';

export const ROLL_RULES: Readonly<Record<Decision, string>> = {
  natural: 'A first roll of 7 or 11 is a natural, and wins at once.',
  craps: 'A first roll of 2, 3 or 12 is craps, and loses at once.',
  pointSet: 'A first roll of 4, 5, 6, 8, 9 or 10 becomes the point, and the game goes on.',
  pointMade: 'Once a point is set, rolling it again wins, and ends the game.',
  sevenOut: 'Once a point is set, a 7 loses, and ends the game.',
  noDecision:
    'Once a point is set, only the point or a 7 ends the game: after any other total, roll again.',
};

export const METRIC_RULES: Readonly<Record<keyof Metrics, string>> = {
  gamesPlayed: 'Every game counts once, however many rolls it takes, and the last game too.',
  gamesWon: 'A game is won by a natural, or by rolling the point before a 7.',
  gamesLost: 'A game is lost by craps, or by rolling a 7 before the point.',
  maxRolls: 'This is the most rolls in any one game, with its first roll and its last.',
  naturals: 'A natural is a 7 or 11 on the first roll of a game, and on no other roll.',
  craps: 'Craps is a 2, 3 or 12 on the first roll of a game, and on no other roll.',
  maxWinStreak: 'This is the most games won in a row. Any loss ends a streak.',
  maxLossStreak: 'This is the most games lost in a row, the last ones too. Any win ends a streak.',
  maxBalance: 'This is the highest balance between games. The starting balance counts.',
  maxBalanceGame:
    'This is the first game, counted from 1, that ends on the highest balance, or 0 for the starting balance.',
  winStreak: 'This is the number of games won since the last loss.',
  lossStreak: 'This is the number of games lost since the last win.',
  totalRolls: 'Every roll of every game counts once.',
};

export const BET_RULE =
  'Each game takes the chosen bet, or the whole balance where that is less. The full bet returns as soon as the balance covers it.';
export const PAY_RULE = 'A win adds the bet to the balance, and a loss takes it away.';
export const RUIN_RULE = 'Play goes on until the balance is $0, and no further.';

export const NEXT_ROLL_RULE = 'Each call of nextRoll() is one new roll, and gives both faces.';

/** For a program that stopped after so many rolls: the rule by which play had to go on. */
export function ruleToGoOn(games: readonly GameRolls[], rolls: number): string {
  if (rolls === 0) return 'Take every roll from nextRoll(), and roll no dice of your own.';
  let left = rolls;
  for (const { length } of games) {
    if (left < length) return left === 1 ? ROLL_RULES.pointSet : ROLL_RULES.noDecision;
    if (left === length) break;
    left -= length;
  }
  return RUIN_RULE;
}

const MOST_LISTED = 24;

/** The first and last of many items. The counterexample holds them all. */
function abridge(items: readonly string[], gap: (left: number) => string): readonly string[] {
  if (items.length <= MOST_LISTED) return items;
  const half = MOST_LISTED / 2;
  return [...items.slice(0, half), gap(items.length - MOST_LISTED), ...items.slice(-half)];
}

/** "4 (1+3), 7 (3+4)" */
export function listRolls(rolls: readonly Roll[]): string {
  const items = rolls.map((roll) => `${sumOf(roll)} (${roll.join('+')})`);
  return abridge(items, (left) => `… ${left} more …`).join(', ');
}

export function describeSession({ balance, bet, rolls }: PlayedSession): string {
  return `${dollars(balance)}, a bet of ${dollars(bet)} and the rolls ${listRolls(rolls)}`;
}

const RESULTS = {
  natural: 'a natural, wins',
  craps: 'craps, loses',
  pointMade: 'the point made, wins',
  sevenOut: 'a seven-out, loses',
} as const;

/** The right play, a line for each game. */
export function listGames({ games, results }: PlayedSession): readonly string[] {
  const lines = results.map(({ gameNumber, bet, outcome, balance }, index) => {
    const totals = abridge(games[index]?.map(sumOf).map(String) ?? [], () => '…').join(', ');
    return `  Game ${gameNumber}: bets ${dollars(bet)}, rolls ${totals}: ${RESULTS[outcome]}. Balance ${dollars(balance)}.`;
  });
  return abridge(lines, (left) => `  … ${formatCount(left, 'more game')} …`);
}

/** For a slip that cannot be placed: the rules that this session puts to the test. */
export function listRules({ bet, results }: PlayedSession): string[] {
  const rules = new Set(results.map(({ outcome }) => ROLL_RULES[outcome]));
  if (results.some(({ rollCount }) => rollCount > 2)) rules.add(ROLL_RULES.noDecision);
  if (results.some(({ won }) => won)) rules.add(PAY_RULE);
  if (results.some((result) => result.bet < bet)) rules.add(BET_RULE);
  return [
    'If your program keeps that rule, the slip came earlier, in one of these:',
    ...[...rules, NEXT_ROLL_RULE].map((rule) => `  ${rule}`),
  ];
}
