/** The whole console simulator, or the smaller exercise: play a game, and say who won. */
export type Assignment = 'simulation' | 'one-game';

export const ASSIGNMENTS = ['simulation', 'one-game'] as const satisfies Assignment[];
