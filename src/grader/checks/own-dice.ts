// A program that rolls its own dice is judged from what it printed, by the transcript checker.
import { CrapsError } from '../../core/errors.js';
import { facesOf, isRoll } from '../../core/roll.js';
import { judgeTranscript, type FiledReport } from '../../transcript/check-transcript.js';
import type { Filed } from '../../transcript/judge/findings.js';
import type { Finding, FindingCode } from '../../transcript/report.js';
import type { Exam } from './exam.js';
import type { CheckId } from './list/index.js';
import { STATISTICS } from './list/statistics.js';
import { linesIn, screen, statementsIn } from './read/text.js';
import { BET, visit, type Script } from './script.js';
import type { Trial } from './trial.js';
import { abridged, counterexampleOf, NO_REPLAY, PASS, skip, type Settled } from './verdict.js';

const MOST_RUNS = 16;
const ENOUGH_ROLLS = 600;

const CHECK_OF: Partial<Record<FindingCode, CheckId>> = {
  IMPOSSIBLE_ROLL: 'dice',
  UNFAIR_DICE: 'dice',
  WRONG_BALANCE: 'balance',
  PLAYED_ON: 'balance',
  STOPPED_EARLY: 'balance',
  WRONG_BET: 'betCap',
  CARRIED_OVER: 'reset',
};

/** The checks that a transcript can fail. Its silence on any other shows nothing. */
const JUDGED: readonly CheckId[] = ['comeOut', 'point', ...STATISTICS, ...Object.values(CHECK_OF)];

function checksOf({ code, about = [] }: Filed): readonly CheckId[] {
  return CHECK_OF[code] ? [CHECK_OF[code]] : about;
}

function reportOn(text: string, strict: boolean, scripted: boolean): FiledReport | null {
  try {
    return judgeTranscript(text, { strict, scripted });
  } catch (error) {
    if (error instanceof CrapsError) return null;
    throw error;
  }
}

/** Plays more sessions, and returns what they all say of a check. */
export async function judgeOwnDice(exam: Exam): Promise<(id: CheckId) => Settled> {
  const { strict, assignment } = exam.options;
  const read: { trial: Trial; text: string; report: FiledReport }[] = [];
  for (let run = 0, rolls = 0; run < MOST_RUNS && rolls < ENOUGH_ROLLS; run++) {
    // One win takes half a bet back to exactly the whole of it.
    const stakes = visit('2', {
      balance: run % 2 === 0 ? 1.5 * (BET + 2 * run) : 2 * BET + run,
      bet: run % 2 === 0 ? BET + 2 * run : BET,
    });
    const script: Script = {
      visits:
        assignment === 'simulation' ? [stakes, visit('2', { balance: 76, bet: 38 })] : [stakes],
    };
    const trial = await exam.try(script);
    const text = trial ? screen(trial.steps) : '';
    const report = reportOn(text, strict, true);
    if (trial && report) read.push({ trial, text, report });
    rolls += report?.rolls ?? 0;
  }
  const found = read.flatMap(({ trial, text, report }) => {
    const replayLine = screen(trial.steps.slice(0, trial.sessions[1]?.from)).split('\n').length;
    return report.findings
      .filter(({ severity }) => severity === 'fault')
      .map((finding) => ({
        trial,
        text,
        finding,
        isReplay: trial.sessions.length > 1 && finding.line >= replayLine,
      }));
  });
  const everything = read.map(({ text }) => text).join('\n');
  const unfair = reportOn(everything, strict, false)?.findings.find(
    ({ code }) => code === 'UNFAIR_DICE',
  );
  const inFirst = new Set(
    found.flatMap(({ finding, isReplay }) => (isReplay ? [] : checksOf(finding))),
  );
  const carries = found.some(({ finding }) => finding.code === 'CARRIED_OVER');

  return (id) => {
    if (!JUDGED.includes(id)) return skip('It cannot be tried on dice that are not loaded.');
    if (read.length === 0) return skip('No game could be read in what it printed.');
    const isSpoilt = (isReplay: boolean) =>
      isReplay &&
      carries &&
      id !== 'reset' &&
      !inFirst.has(id) &&
      STATISTICS.some((name) => name === id);
    const [first] = found
      .filter(({ finding, isReplay }) => checksOf(finding).includes(id) && !isSpoilt(isReplay))
      .sort((a, b) => a.finding.line - b.finding.line);
    if (first) return failure(first.finding, first.trial, first.text);
    if (id === 'dice' && unfair) return failure(unfair, (read[0] as (typeof read)[0]).trial, '');
    if (id === 'reset' && read.every(({ report }) => report.sessions < 2)) return NO_REPLAY;
    const isRead = read.some(
      ({ report }) =>
        shows(report, id) && !report.findings.some((finding) => leavesOut(finding, id)),
    );
    return isRead ? PASS : skip('Too little of what it printed could be read.');
  };
}

function shows({ shown }: FiledReport, id: CheckId): boolean {
  // What a replay carries over is seen only in its statistics.
  if (id === 'reset') return STATISTICS.some((name) => shown.has(name));
  return id === 'dice' || [...shown].some((subject) => subject === id);
}

function leavesOut(finding: Filed, id: CheckId): boolean {
  if (finding.code === 'CUT_OFF') return STATISTICS.some((name) => name === id);
  return finding.code === 'NOT_CHECKED' && checksOf(finding).includes(id);
}

function failure(
  { message, expected = '', actual = '', line }: Finding,
  trial: Trial,
  text: string,
): Settled {
  const output = text.split('\n').slice(0, line).join('\n');
  const rolls = statementsIn(output.split('\n').flatMap(linesIn), 'roll')
    .map(({ faces, total }) => faces ?? total)
    .filter(isRoll)
    .map((roll) => facesOf(roll));
  const whole = counterexampleOf(trial.steps, rolls, { expected, actual });
  return {
    status: 'fail',
    message,
    counterexample: text === '' ? whole : { ...whole, output: abridged(output) },
  };
}
