import type { StopRules } from '../core/config.js';

/** How {@link checkTranscript} judges. */
export interface TranscriptOptions {
  /** The maximum balance must count the starting balance, and name the first game of a tie. */
  readonly strict?: boolean | undefined;
  /** The rolls were chosen, not random, so do not test whether the dice are fair. */
  readonly scripted?: boolean | undefined;
  /** When the program was meant to stop before the money was gone. */
  readonly stop?:
    | (StopRules & {
        /** Stop when this much ahead of what the session began with. */
        readonly winGoal?: number | undefined;
        /** Stop when this much behind it. */
        readonly lossLimit?: number | undefined;
      })
    | undefined;
}

/** What kind of thing was found. A code keeps its meaning; later releases may add more. */
export type FindingCode =
  | 'BET_OUT_OF_RANGE'
  | 'BET_REFUSED'
  | 'CARRIED_OVER'
  | 'CRASHED'
  | 'CUT_OFF'
  | 'ENDED_EARLY'
  | 'ENDED_LATE'
  | 'IMPOSSIBLE_ROLL'
  | 'MISSING_RESULT'
  | 'MISSING_STATISTIC'
  | 'NOT_CHECKED'
  | 'OTHER_READING'
  | 'PLAYED_ON'
  | 'STOPPED_EARLY'
  | 'UNFAIR_DICE'
  | 'UNREAD_LINES'
  | 'WRONG_BALANCE'
  | 'WRONG_BET'
  | 'WRONG_LIMIT'
  | 'WRONG_RESULT'
  | 'WRONG_STATISTIC';

/** A fault in a transcript, or a note on how it was read. */
export interface Finding {
  /** From 1. */
  readonly line: number;
  /** Only a fault fails the transcript. */
  readonly severity: 'fault' | 'note';
  readonly code: FindingCode;
  /** From 1 in each session. */
  readonly gameNumber?: number;
  /** A number for an amount, a roll or a count; otherwise a few words. Every fault has both. */
  readonly expected?: number | string;
  readonly actual?: number | string;
  /** For people, and safe to print in a terminal. Its wording may change. */
  readonly message: string;
  /** Where the same thing happens again: how many more times, and the first ten lines of those. */
  readonly repeats?: { readonly count: number; readonly lines: readonly number[] };
}

/** The verdict of {@link checkTranscript}. */
export interface TranscriptReport {
  /** Whether no finding is a fault. */
  readonly ok: boolean;
  /** In the order of their lines. */
  readonly findings: readonly Finding[];
  /** How much was read, in all. */
  readonly sessions: number;
  readonly games: number;
  readonly rolls: number;
  /** Lines with words or numbers that meant nothing to the checker. */
  readonly unreadLines: number;
}
