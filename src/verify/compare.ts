import type { Fault } from '../cases/fault.js';
import { quote } from '../core/errors.js';
import type { EventOf } from '../core/events.js';
import type { Metrics } from '../core/metrics.js';
import { dollars } from '../text/numbers.js';
import { readPeak, type Reading } from '../cases/readings.js';
import type { PlayedSession } from '../cases/session.js';
import { contrast, wrongFields } from './verdict.js';
import { BET_RULE, METRIC_RULES, PAY_RULE, ROLL_RULES, RUIN_RULE } from './wording.js';

const LISTS = { bets: 'bet', balances: 'balance' } as const;
type List = keyof typeof LISTS;

export type Field = keyof Metrics | List;
export const FIELDS = [...Object.keys(METRIC_RULES), ...Object.keys(LISTS)] as readonly Field[];

/** What a program returned for a session. Any value may be nonsense. */
export type Answer = Readonly<Partial<Record<Field, unknown>>>;

/** The first game whose bet or balance is wrong. */
export function wrongGame(answer: Answer, { results }: PlayedSession): Fault | null {
  const lists = (Object.keys(LISTS) as List[]).filter((list) => list in answer);
  const differences = lists.map((list) => {
    const expected = results.map((result) => result[LISTS[list]]);
    const actual = answer[list];
    // One past the end, where there must be nothing.
    const at = Array.isArray(actual)
      ? [...expected, undefined].findIndex((amount, index) =>
          amount === undefined ? actual.length > index : actual[index] !== amount,
        )
      : 0;
    return { list, expected, actual, at };
  });
  const [first] = differences.filter(({ at }) => at >= 0).sort((a, b) => a.at - b.at);
  if (!first) return null;
  const { list, expected, actual, at } = first;
  const lesson = Array.isArray(actual)
    ? gameLesson(list, results[at], actual, at)
    : contrast(`"${list}" is no list.`, 'an array, with one amount a game', quote(actual));
  return { expected: { [list]: expected }, actual: { [list]: actual }, lesson };
}

function gameLesson(
  list: List,
  result: EventOf<'gameEnded'> | undefined,
  actual: readonly unknown[],
  at: number,
): string[] {
  const headline = `Game ${at + 1} is the first that differs, in "${list}".`;
  const phrase = (amount: unknown) =>
    `a ${LISTS[list]} of ${Number.isInteger(amount) ? signedDollars(amount as number) : quote(amount)}`;
  if (!result) return contrast(headline, 'no such game', phrase(actual[at]), RUIN_RULE);
  const expected = phrase(result[LISTS[list]]);
  if (at >= actual.length) return contrast(headline, expected, 'no such game', RUIN_RULE);
  return contrast(headline, expected, phrase(actual[at]), ruleBehind(list, result, actual[at]));
}

/** The rule that a wrong amount most likely breaks. */
function ruleBehind(list: List, result: EventOf<'gameEnded'>, amount: unknown): string {
  if (typeof amount !== 'number' || Number.isNaN(amount)) return 'Each amount is a plain number.';
  if (list === 'bets') return BET_RULE;
  const sign = result.won ? 1 : -1;
  const move = Math.sign(amount - (result.balance - sign * result.bet));
  if (move === 0) return `${PAY_RULE} "balances" holds the balance after each game, not before it.`;
  if (move === sign) return `${PAY_RULE} ${BET_RULE}`;
  // The game is as short as the fault allows, so a roll in its middle is there for a reason.
  const middle = result.rollCount > 2 ? [ROLL_RULES.noDecision] : [];
  return [...middle, ROLL_RULES[result.outcome], PAY_RULE].join(' ');
}

const signedDollars = (amount: number) => `${amount < 0 ? '-' : ''}${dollars(Math.abs(amount))}`;

/** Every statistic that is wrong under this reading. */
export function wrongMetrics(
  answer: Answer,
  session: PlayedSession,
  reading: Reading,
): Fault | null {
  const { metrics } = session;
  const [top, game] = readPeak(session.peak, reading);
  const open: Partial<Record<Field, readonly unknown[]>> = {
    maxBalance: [top],
    // A program that leaves the start out begins at $0 in game 0, which a first game can tie.
    maxBalanceGame: top === 0 && reading.tie === 'first' ? [0, game] : [game],
  };
  const allowed = (name: keyof Metrics) => open[name] ?? [metrics[name]];
  const wrong = (Object.keys(metrics) as (keyof Metrics)[]).filter(
    (name) => name in answer && !allowed(name).includes(answer[name]),
  );
  if (wrong.length === 0) return null;
  return wrongFields(wrong, metrics, answer, (name) => METRIC_RULES[name]);
}
