// How a part goes from stage to stage.
import type { Stage } from './stage.js';
import type { StageMove } from './types.js';

/** The stage of a part that waits for the next shooter. */
export const STOPPED = -1;

type Moves = Readonly<
  Record<'win' | 'loss' | 'pointMade' | 'rollsOver' | 'sevenOut', StageMove | undefined>
>;

/**
 * A win moves on a stage unless something else does, or none is left. A seven-out starts again unless losses have a
 * move, and always where no other move could end the stage.
 */
export function movesOf(stage: Stage, stages: readonly Stage[]): Moves {
  const { bets, settings } = stage;
  const { 'on loss': loss, 'on point made': pointMade } = settings;
  const rollsOver = settings.lasts === undefined ? undefined : (settings['after that'] ?? 'next');
  const isForward = (move = '') => /^(next|forward)/.test(move);
  const last = stages.length - 1;
  // Even a move that leads nowhere would start the count of rolls again.
  const isTheEnd = stage === stages[last] && stageAfter(last, 'next', stages) === last;
  const winStays = isTheEnd || [loss, pointMade, rollsOver].some(isForward);
  const win = settings['on win'] ?? (winStays ? 'stay' : 'next');
  const isIdle = rollsOver === undefined && bets.every(({ count }) => count === 0);
  const sevenOut =
    settings['on seven-out'] ?? (loss === undefined || isIdle ? 'start again' : undefined);
  return { win, loss, pointMade, rollsOver, sevenOut };
}

/** Stages count from 0 here. No move leads past the first, or by default past the last. */
export function stageAfter(stage: number, move: StageMove, stages: readonly Stage[]): number {
  const last = stages.length - 1;
  const target = targetOf(stage, move);
  if (target <= last) return target;
  const beyond = last > 0 ? stages[last]?.settings['after the last'] : undefined;
  return Math.min(targetOf(last, beyond ?? 'stay'), last);
}

function targetOf(stage: number, move: StageMove): number {
  if (move === 'stop') return STOPPED;
  if (move === 'start again') return 0;
  const [verb, count = 1] = move.split(' ');
  const steps = verb === 'stay' ? 0 : verb === 'back' ? -Number(count) : Number(count);
  return Math.max(verb === 'stage' ? steps - 1 : stage + steps, 0);
}
