import type { Exam } from '../exam.js';
import type { Script } from '../script.js';
import type { Trial } from '../trial.js';
import type { Settled, Verdict } from '../verdict.js';

/** A check that is settled before any script is run. */
export interface SettledCheck {
  readonly title: string;
  settle(exam: Exam): Settled;
}

/** A check that is tried with scripts. It also judges the runs of the others. */
export interface ScriptedCheck {
  readonly title: string;
  /** Whether it needs only the questions and answers, and so no loaded dice. */
  readonly readsDialogue?: true;
  scripts(exam: Exam): Script[];
  judge(trial: Trial, exam: Exam): Verdict | Promise<Verdict>;
}

export type Definition = SettledCheck | ScriptedCheck;
