import type { Roll } from '../core/roll.js';

export const CHECK_IDS = [
  ...(['builds', 'runs', 'name', 'betRange', 'dice', 'comeOut', 'point', 'balance'] as const),
  ...(['betCap', 'gamesPlayed', 'gamesWon', 'gamesLost', 'maxRolls', 'naturals', 'craps'] as const),
  ...([
    'maxWinStreak',
    'maxLossStreak',
    'maxBalance',
    'maxBalanceGame',
    'replay',
    'reset',
  ] as const),
] as const;

/** One thing that the assignment asks of a program. Later releases may add more. */
export type CheckId = (typeof CHECK_IDS)[number];

/** The whole console simulator, or the smaller exercise: play a game, and say who won. */
export type Assignment = 'simulation' | 'one-game';

/** The shortest run found that shows a fault. */
export interface Counterexample {
  /** What was typed, in order. */
  readonly answers: readonly string[];
  readonly rolls: readonly Roll[];
  readonly expected: number | string;
  readonly actual: number | string;
  /** What the program printed, with the answers where they were typed. */
  readonly output: string;
}

/** How a program did on one check. */
export interface Check {
  readonly id: CheckId;
  readonly title: string;
  readonly status: 'pass' | 'fail' | 'skip';
  /** The fault in one sentence, or why the check was skipped. */
  readonly message?: string;
  readonly counterexample?: Counterexample;
}

/** How a submission did. It is plain JSON. */
export interface Grade {
  readonly path: string;
  /** Whether no check failed. */
  readonly ok: boolean;
  readonly language: string | null;
  /** Whether the program rolled what it was given, or its own dice. */
  readonly dice: 'loaded' | 'own';
  readonly checks: readonly Check[];
}
