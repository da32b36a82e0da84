// How a part goes from stage to stage.
import { countOf, countsSevenOuts, type Count } from './counts.js';
import type { StageOdds, WrittenStage } from './stage.js';
import type { BetChange, MoneyMove, Move, Moves, StageMove, TotalsWord } from './types.js';
import { TOTALS } from './words.js';

/** The stage of a part that waits for the next shooter. */
export const STOPPED = -1;

/** The moves for when a hand or a series has won or lost so much. */
export const MONEY_WORDS = (['hand', 'series'] as const).flatMap((span) => [
  { word: `on ${span} ahead` as const, span, sign: 1 },
  { word: `on ${span} behind` as const, span, sign: -1 },
]);

export const TOTAL_WORDS = (Object.keys(TOTALS) as TotalsWord[]).map((totals) => ({
  word: `on ${totals}` as const,
  totals: TOTALS[totals],
}));

type Goal = (typeof MONEY_WORDS)[number] & MoneyMove;

/** A stage in its sequence, with its words read and its defaults filled in. */
export interface Stage extends WrittenStage {
  /** All of its sequence. */
  readonly stages: readonly Stage[];
  readonly moves: StageMoves;
  /** On the spots that some stage speaks of. Another strategy may be combined to take the rest. */
  readonly odds: readonly StageOdds[];
}

export interface StageMoves {
  readonly win: Moves;
  readonly loss: Moves | undefined;
  readonly pointMade: Move | undefined;
  readonly count: Count | undefined;
  /** When the count is full. */
  readonly rollsOver: Move | undefined;
  readonly sevenOut: Move | undefined;
  readonly atTheCap: Move | undefined;
  /** The narrowest word first. */
  readonly onTotals: readonly ((typeof TOTAL_WORDS)[number] & { readonly move: Move })[];
  readonly goals: readonly Goal[];
  /** Those that follow from how the bets fare, but for those along a ladder. */
  readonly byResult: readonly Move[];
  /** Those that the dice and the count make, within a hand. */
  readonly byDice: readonly Move[];
  /** Those two lists, and the move at a seven-out. */
  readonly all: readonly Move[];
}

export const isChange = (move: string): move is BetChange =>
  /press|double|parlay|regress|collect/.test(move);
export const isRaise = (move: string) => /press|double|parlay/.test(move);
export const isForAll = (move: string) => move.includes(' all');
export const hasLadder = ({ bets }: WrittenStage) => bets.some(({ ladder }) => ladder);
export const raisesBets = ({ moves }: Stage) => moves.all.some(isRaise);
export const changesBets = (stage: Stage) => hasLadder(stage) || stage.moves.all.some(isChange);
const isRelative = (move: string) => /^(next|forward|back)/.test(move);

/** Whether the move after a win or a loss is one along a ladder, within the stage. */
export const isStep = (move: string, stage: WrittenStage) => isRelative(move) && hasLadder(stage);

export const listOf = (moves: Moves | undefined): Move[] =>
  [moves ?? []].flat().filter((move) => move !== 'repeat');

/**
 * A win moves on a stage unless something else does, or none is left. A seven-out starts again unless
 * something is to go on past it, and always where no other move could end the stage.
 */
export function movesOf(stage: WrittenStage, stages: readonly WrittenStage[]): StageMoves {
  const { bets, settings } = stage;
  const { 'on loss': loss, 'on point made': pointMade } = settings;
  const count = countOf(settings);
  const rollsOver = count && (settings['after that'] ?? 'next');
  const onTotals = TOTAL_WORDS.flatMap(({ word, totals }) => {
    const move = settings[word];
    return move ? { word, totals, move } : [];
  }).sort((a, b) => a.totals.length - b.totals.length);
  const goals = MONEY_WORDS.flatMap((money) => {
    const goal = settings[money.word];
    return goal ? { ...money, ...goal } : [];
  });
  const byDice = [...listOf(pointMade), ...listOf(rollsOver), ...onTotals.map(({ move }) => move)];

  const isForward = (move: string) => /^(next|forward)/.test(move);
  const last = stages.length - 1;
  // Even a move that leads nowhere would start the count of rolls again.
  const isTheEnd = stage === stages[last] && stageAfter(last, 'next', stages) === last;
  const winsAreCounted = count?.of === 'win' || goals.some(({ sign }) => sign > 0);
  const stageGoesOn = isTheEnd || winsAreCounted || byDice.some(isForward);
  const winStays = listOf(loss).some(isForward) || (stageGoesOn && !hasLadder(stage));
  const win = settings['on win'] ?? (winStays ? 'stay' : 'next');

  const isIdle = rollsOver === undefined && bets.every(({ count }) => count === 0);
  const goesOn =
    (loss !== undefined && !isIdle) ||
    (count !== undefined && countsSevenOuts(count)) ||
    onTotals.some(({ totals }) => totals.includes(7)) ||
    goals.some(({ span }) => span === 'series');
  const sevenOut = settings['on seven-out'] ?? (goesOn ? undefined : 'start again');
  const endsWithLadder = stage === stages[last] && hasLadder(stage);
  const atTheCap =
    settings['at the cap'] ?? (endsWithLadder ? settings['after the last'] : undefined);

  const byResult = [
    ...[...listOf(win), ...listOf(loss)].filter((move) => !isStep(move, stage)),
    ...listOf(atTheCap),
    ...goals.map(({ then }) => then),
  ];
  const lists = { byResult, byDice, all: [...byResult, ...byDice, ...listOf(sevenOut)] };
  return { win, loss, pointMade, count, rollsOver, sevenOut, atTheCap, onTotals, goals, ...lists };
}

/** For each stage, those that its moves lead to: all moves, or those before a seven-out. */
export function exitsOf(stages: readonly Stage[], within?: 'a hand'): number[][] {
  return stages.map(({ bets, moves: { byResult, byDice, sevenOut } }, at) => {
    const hasBets = bets.some(({ count }) => count > 0);
    const moves = [...(hasBets ? byResult : []), ...byDice, ...(within ? [] : listOf(sevenOut))];
    return moves.flatMap((move) => (isChange(move) ? [] : stageAfter(at, move, stages)));
  });
}

export function reachedFrom(first: number, exits: readonly (readonly number[])[]): Set<number> {
  const reached = new Set([first]);
  for (const at of reached) for (const next of exits[at] ?? []) reached.add(next);
  return reached;
}

/** Stages count from 0 here. No move leads past the first, or by default past the last. */
export function stageAfter(
  stage: number,
  move: StageMove,
  stages: readonly WrittenStage[],
): number {
  const last = stages.length - 1;
  const target = targetOf(stage, move);
  if (target <= last) return target;
  const beyond = last > 0 ? stages[last]?.settings['after the last'] : undefined;
  return Math.min(targetOf(last, beyond ?? 'stay'), last);
}

/** Whether a move finds no stage to go to, and so leaves the bets as they have come to be. */
export function leadsNowhere(stage: number, move: StageMove, stages: readonly Stage[]): boolean {
  return isRelative(move) && stageAfter(stage, move, stages) === stage;
}

export function targetOf(stage: number, move: StageMove): number {
  if (move === 'stop') return STOPPED;
  if (move === 'start again') return 0;
  const [verb, count = 1] = move.split(' ');
  const steps = verb === 'stay' ? 0 : verb === 'back' ? -Number(count) : Number(count);
  return Math.max(verb === 'stage' ? steps - 1 : stage + steps, 0);
}
