// The checks of the ten statistics, each held against the games that the program played.
import { OUR_READING, raisePeak, READINGS, readPeak, startPeak } from '../../../cases/readings.js';
import { countGame, Metrics } from '../../../core/metrics.js';
import type { Outcome } from '../../../core/rules.js';
import type { StatisticName } from '../../../transcript/statement.js';
import type { Exam } from '../exam.js';
import { learnPlaces, showsStatistics, valueOf } from '../read/statistics.js';
import { BET, session } from '../script.js';
import type { Session, Trial } from '../trial.js';
import { fail, PASS, skip, type Verdict } from '../verdict.js';
import type { ScriptedCheck } from './definition.js';
import { causeOf } from './statistic-causes.js';
import { asksStakes } from './money.js';

/** Each statistic's title, and what it counts. */
const MEANINGS: Readonly<Record<StatisticName, readonly [string, string]>> = {
  gamesPlayed: ['Games played', 'each game once, however it ends'],
  gamesWon: ['Games won', 'naturals and points made'],
  gamesLost: ['Games lost', 'craps and sevens before the point'],
  maxRolls: ['Most rolls in a game', 'the first and the last roll count'],
  naturals: ['Naturals', 'a 7 or 11 on the first roll'],
  craps: ['Craps', 'a 2, 3 or 12 on the first roll'],
  maxWinStreak: ['Longest winning streak', 'wins of either kind in a row, ended by any loss'],
  maxLossStreak: ['Longest losing streak', 'losses of either kind in a row, the last run too'],
  maxBalance: ['Maximum balance', 'the most that the player had after any game, or at the start'],
  maxBalanceGame: ['Game of the maximum balance', 'the first game is 1, and the start is 0'],
};

export const STATISTICS = Object.keys(MEANINGS) as StatisticName[];
export const titleOf = (name: StatisticName) => MEANINGS[name][0];

/** Its ten statistics all differ, so that each number says what it is. */
const ALL_DIFFERENT = session(
  '2, 7, 4 2 3 11 12 5 6 8 4, 5 7, 11, 7, 6 6, 11, 3, 8 11 7, 7, 9 7, 10 7, 12, 4 2 7, 6 7, 5 7',
  { balance: 3 * BET },
);

const SCRIPTS = [
  ALL_DIFFERENT,
  // The longest losing streak comes first, and the start is the highest balance.
  session('2, 4 7, 3, 7, 12, 11, 5 6 8 7, 2', { balance: 4 * BET }),
  // The highest balance comes twice, and each kind of loss ends a winning streak.
  session('7, 4 4, 2, 11, 5 7, 3, 7, 12, 2, 3'),
];

export function statistic(name: StatisticName): ScriptedCheck {
  return {
    title: titleOf(name),
    scripts: () => SCRIPTS,
    judge: (trial, exam) => judge(name, trial, exam),
  };
}

/** Reads a statistic from any session of this program. */
export async function readerOf(exam: Exam) {
  const model = (await exam.try(ALL_DIFFERENT))?.sessions[0];
  // The numbers that follow a session that broke off, as in a stack trace, are no statistics.
  const isWhole = model?.isSound && (model.isOver || model.dealer.isSpent);
  const [right] = isWhole ? rightOf(model, exam) : [];
  const values = right ? STATISTICS.map((name) => [name, right[name]] as const) : [];
  // Games that had to be replaced may have made two of them equal.
  const distinct = values.filter(([name, value]) =>
    values.every(([other, its]) => other === name || its !== value),
  );
  const places = learnPlaces(model?.figures ?? [], new Map(distinct));
  return {
    model,
    read: (name: StatisticName, { figures }: Session) => valueOf(name, figures, places),
  };
}

/** The right statistics under each reading of the assignment, ours first. */
function rightOf({ ledger, visit }: Session, { options }: Exam): Metrics[] {
  let [metrics, peak] = [Metrics.create(0), startPeak(visit.balance)];
  let reckonedPeak = peak;
  for (const [at, { game, won, bet, after, reckoned }] of ledger.entries()) {
    const outcome = game.outcome as Outcome;
    metrics = countGame(metrics, {
      type: 'gameEnded',
      seq: 0,
      gameNumber: at + 1,
      outcome,
      won,
      point: null,
      rollCount: game.turns.length,
      bet,
      balance: after,
    });
    peak = raisePeak(peak, after, at + 1);
    reckonedPeak = raisePeak(reckonedPeak, reckoned, at + 1);
  }
  const peaks = [peak, reckonedPeak].flatMap((each) =>
    (options.strict ? [OUR_READING] : READINGS).map((reading) => readPeak(each, reading)),
  );
  // A maximum that starts at 0 is never raised in a session of one game.
  const unraised = peak.top <= 0 && !options.strict ? [[0, 0] as const] : [];
  return [...peaks, ...unraised].map(([maxBalance, maxBalanceGame]) => ({
    ...metrics,
    maxBalance,
    maxBalanceGame,
  }));
}

async function judge(
  name: StatisticName,
  { sessions: [first], ending }: Trial,
  exam: Exam,
): Promise<Verdict> {
  const isCut = !first.isOver && (ending.type === 'stopped' || first.figures.length === 0);
  if (!first.isSound || isCut) return skip('No session could be followed to its statistics.');
  const { model, read } = await readerOf(exam);
  const readings = rightOf(first, exam);
  const ours = readings[0] as Metrics;
  const actual = read(name, first);
  const [title, meaning] = MEANINGS[name];
  if (name.startsWith('maxBalance') && !knowsMoney(first))
    return skip('The balance could not be followed.');
  if (actual === undefined) {
    // A session that breaks off before its games are played is one fault, and not ten more.
    const lacksIt = (some: Session | undefined) =>
      some?.isSound === true &&
      some.isOver &&
      (some.dealer.isSpent || showsStatistics(some.text)) &&
      read(name, some) === undefined;
    const isMissing = lacksIt(first) && lacksIt(model);
    const isThere = first.figures.some(({ value }) =>
      readings.some((right) => right[name] === value),
    );
    if (!isMissing || isThere) return skip('It could not be found among the statistics.');
    return fail(
      `The statistics do not show "${title}" (${meaning}), which here is ${ours[name]}.`,
      ours[name],
      'nothing',
    );
  }
  const fitting =
    name === 'maxBalanceGame'
      ? readings.filter(({ maxBalance }) => maxBalance === read('maxBalance', first))
      : readings;
  if ((fitting.length > 0 ? fitting : readings).some((right) => right[name] === actual))
    return PASS;
  if (fitting.length === 0) return skip('The maximum balance itself is wrong.');

  const errorIn = (some: Session) => (other: StatisticName) =>
    (read(other, some) ?? NaN) - (rightOf(some, exam)[0] as Metrics)[other];
  const long = model?.isSound ? model : first;
  const cause = causeOf(name, errorIn(first), errorIn(long), rightOf(long, exam)[0] as Metrics);
  if (cause) return skip(`It follows from "${titleOf(cause)}", which is wrong.`);
  const expected = (fitting[0] as Metrics)[name];
  return fail(
    `"${title}" should be ${expected} (${meaning}), but is ${actual ?? 'no number'}.`,
    expected,
    actual ?? 'no number',
  );
}

/** Whether each balance was printed, or else play ended just when it should. */
function knowsMoney(played: Session): boolean {
  const { ledger } = played;
  const isAsRuled = ledger.findIndex(({ after }) => after <= 0) === ledger.length - 1;
  return asksStakes(played) && (isAsRuled || ledger.slice(0, -1).every(({ isShown }) => isShown));
}
