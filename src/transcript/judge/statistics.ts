import type { Metrics } from '../../core/metrics.js';
import { OUR_READING, READINGS, readPeak, type Peak, type Reading } from '../../cases/readings.js';
import type { StatisticName } from '../statement.js';
import type { Findings } from './findings.js';

/** The statistics that a session printed. */
export interface Block {
  readonly line: number;
  readonly values: Map<StatisticName, { readonly value: number | null; readonly line: number }>;
  /** A line with a number in it meant nothing, and may be a statistic that seems missing. */
  hasUnreadLine: boolean;
}

/** What they may be. `peaks` is empty where the balances are not known. */
export interface Truth {
  readonly metrics: readonly [ruled: Metrics, printed: Metrics];
  readonly peaks: readonly Peak[];
  readonly isStartInDoubt: boolean;
}

export const LABELS: Readonly<Record<StatisticName, string>> = {
  gamesPlayed: 'the count of games played',
  gamesWon: 'the count of games won',
  gamesLost: 'the count of games lost',
  maxRolls: 'the most rolls in a game',
  naturals: 'the count of naturals',
  craps: 'the count of craps',
  maxWinStreak: 'the longest winning streak',
  maxLossStreak: 'the longest losing streak',
  maxBalance: 'the maximum balance',
  maxBalanceGame: 'the game of the maximum balance',
};

export const PEAK = ['maxBalance', 'maxBalanceGame'] as const;

interface Mismatch {
  readonly name: StatisticName;
  readonly line: number;
  readonly expected: number;
  readonly actual: number | null;
}

/** Judges the statistics of a transcript, one session after another. */
export class StatisticsJudge {
  /** The readings of the maximum balance that fit every session so far. */
  private readings: readonly Reading[];
  /** What the session before printed, but for what it had wrong of its own. */
  private previous: Block['values'] = new Map();

  constructor(
    private readonly findings: Findings,
    strict: boolean,
  ) {
    this.readings = strict ? [OUR_READING] : READINGS;
  }

  judge(block: Block, truth: Truth): void {
    const { metrics } = truth;
    const mismatches: Mismatch[] = [];
    for (const [name, { value, line }] of block.values) {
      if (name === 'maxBalance' || name === 'maxBalanceGame') continue;
      if (metrics.some((counted) => counted[name] === value)) continue;
      mismatches.push({ name, line, expected: metrics[0][name], actual: value });
    }
    mismatches.push(...this.judgePeak(block, truth));

    const isCarried = mismatches.some((mismatch) => this.carried(mismatch) === 'surely');
    const carried = mismatches.filter((mismatch) => isCarried && this.carried(mismatch) !== 'no');
    this.reportCarried(carried);
    this.previous = new Map(block.values);
    for (const { name, line, expected, actual } of mismatches.filter((m) => !carried.includes(m))) {
      this.previous.delete(name);
      const shown = actual ?? 'no number';
      const message = `${capital(LABELS[name])} should be ${expected}, not ${shown}.`;
      this.findings.fault(
        { line, code: 'WRONG_STATISTIC', expected, actual: shown, message, about: [name] },
        name,
      );
    }
  }

  private judgePeak({ values }: Block, { peaks, isStartInDoubt }: Truth): Mismatch[] {
    const [amount, game] = [values.get('maxBalance'), values.get('maxBalanceGame')];
    if (!amount || peaks.length === 0) return [];
    const answers = (reading: Reading) => peaks.map((peak) => readPeak(peak, reading));
    const fitting = this.readings.filter((reading) =>
      answers(reading).some(([top, at]) => top === amount.value && (!game || at === game.value)),
    );
    const [reading] = fitting;
    if (reading) {
      if (reading !== this.readings[0]) {
        const message = `The maximum balance ${departuresOf(reading)}, as the assignment allows.`;
        this.findings.note({ line: amount.line, code: 'OTHER_READING', message });
      }
      this.readings = fitting;
      return [];
    }
    if (isStartInDoubt) {
      const message = 'The maximum balance was not checked, as the starting money is in doubt.';
      this.findings.note({ line: amount.line, code: 'NOT_CHECKED', message, about: PEAK }, 'start');
      return [];
    }
    const all = this.readings.flatMap(answers);
    const [top, at] = all.find(([top]) => top === amount.value) ?? all[0] ?? [0, 0];
    return top === amount.value && game
      ? [{ name: 'maxBalanceGame', line: game.line, expected: at, actual: game.value }]
      : [{ name: 'maxBalance', line: amount.line, expected: top, actual: amount.value }];
  }

  /** Whether a wrong value is what the last session's would have grown to. */
  private carried({ name, expected, actual }: Mismatch): 'surely' | 'perhaps' | 'no' {
    const before = this.previous.get(name)?.value ?? null;
    if (before === null || actual === null) return 'no';
    if (!name.startsWith('max')) return actual === before + expected ? 'surely' : 'no';
    if (actual === before && before > expected && name !== 'maxBalanceGame') return 'surely';
    // A streak can run on across the replay, and games can be numbered on.
    const runsOn = name !== 'maxRolls' && name !== 'maxBalance' && actual > expected;
    return runsOn || actual === before ? 'perhaps' : 'no';
  }

  private reportCarried([first, ...others]: readonly Mismatch[]): void {
    if (!first) return;
    const { name, line, expected } = first;
    const actual = first.actual ?? 'no number';
    const more = others.length === 0 ? '' : `, and ${others.length} more likewise`;
    const message = `Statistics carry over from the session before: ${LABELS[name]} should be ${expected}, not ${actual}${more}.`;
    this.findings.fault({ line, code: 'CARRIED_OVER', expected, actual, message }, '', 1);
  }
}

/** The statistics that a block lacks. */
export function missingFrom({ values }: Block): StatisticName[] {
  return (Object.keys(LABELS) as StatisticName[]).filter(
    (name) => !values.has(name) && (name !== 'maxBalanceGame' || values.has('maxBalance')),
  );
}

function departuresOf({ countsStart, tie }: Reading): string {
  const departures = [
    ...(countsStart ? [] : ['leaves out the starting balance']),
    ...(tie === 'last' ? ['names the last game of a tie'] : []),
  ];
  return departures.join(' and ');
}

function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
