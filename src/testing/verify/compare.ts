import { quote } from '../../core/errors.js';
import type { EventOf } from '../../core/events.js';
import type { Metrics } from '../../core/metrics.js';
import { dollars } from '../../text/narrate.js';
import type { PlayedSession } from '../session.js';
import { peakBy, type Reading } from './readings.js';
import { contrast, type Fault } from './verdict.js';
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
  if (list === 'bets') return contrast(headline, expected, phrase(actual[at]), BET_RULE);
  // A balance may be wrong by the result or by the bet, so each rule that bears on it is given.
  const rules = [ROLL_RULES[result.outcome], PAY_RULE, BET_RULE];
  const before = result.balance + (result.won ? -result.bet : result.bet);
  const move = Math.sign(Number(actual[at]) - before);
  const rightWay = move === (result.won ? 1 : -1);
  const rule = (rightWay ? rules.slice(1) : rules.slice(0, 2)).join(' ');
  return contrast(headline, expected, phrase(actual[at]), rule);
}

const signedDollars = (amount: number) => `${amount < 0 ? '-' : ''}${dollars(Math.abs(amount))}`;

/** Every statistic that is wrong under this reading. */
export function wrongMetrics(
  answer: Answer,
  session: PlayedSession,
  reading: Reading,
): Fault | null {
  const { metrics } = session;
  const open: Partial<Record<Field, readonly unknown[]>> = peakBy(reading, session);
  const allowed = (name: keyof Metrics) => open[name] ?? [metrics[name]];
  const wrong = (Object.keys(metrics) as (keyof Metrics)[]).filter(
    (name) => name in answer && !allowed(name).includes(answer[name]),
  );
  if (wrong.length === 0) return null;
  return {
    expected: Object.fromEntries(wrong.map((name) => [name, metrics[name]])),
    actual: Object.fromEntries(wrong.map((name) => [name, answer[name]])),
    lesson: wrong.flatMap((name) =>
      contrast(
        `"${name}" is wrong.`,
        String(metrics[name]),
        quote(answer[name]),
        METRIC_RULES[name],
      ),
    ),
  };
}
