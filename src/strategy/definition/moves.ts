// How a part goes from stage to stage.
import type { Settings, StageMove } from './types.js';

/** The stage of a part that waits for the next shooter. */
export const STOPPED = -1;

export interface Moves {
  readonly win: StageMove;
  readonly loss: StageMove | undefined;
  readonly pointMade: StageMove | undefined;
  readonly rollsOver: StageMove | undefined;
  readonly sevenOut: StageMove | undefined;
}

/** A win moves on a stage unless something else does, and a seven-out starts again unless losses have a move. */
export function movesOf(settings: Settings): Moves {
  const { 'on loss': loss, 'on point made': pointMade } = settings;
  const rollsOver = settings.lasts === undefined ? undefined : (settings['after that'] ?? 'next');
  const isForward = (move = '') => /^(next|forward)/.test(move);
  const win =
    settings['on win'] ?? ([loss, pointMade, rollsOver].some(isForward) ? 'stay' : 'next');
  const sevenOut = settings['on seven-out'] ?? (loss === undefined ? 'start again' : undefined);
  return { win, loss, pointMade, rollsOver, sevenOut };
}

/** Stages count from 0 here. No move leads past the first or the last. */
export function stageAfter(stage: number, move: StageMove, stages: number): number {
  if (move === 'stop') return STOPPED;
  if (move === 'start again') return 0;
  const [verb, count = 1] = move.split(' ');
  const steps = verb === 'stay' ? 0 : verb === 'back' ? -Number(count) : Number(count);
  return Math.min(Math.max(verb === 'stage' ? steps - 1 : stage + steps, 0), stages - 1);
}
