// Parts known rolls into the games that the program made of them, and holds each against the rules.
import type { Total } from '../../../core/roll.js';
import { decide, isWin, POINTS, type Decision, type Outcome } from '../../../core/rules.js';
import { sentencesIn, shapeOf } from './text.js';
import { isOutcome, readTold, type Told, type Turn, type Wording } from './wording.js';

/** A roll that the program decided against the rules. */
export interface Mistake {
  readonly point: Total | null;
  readonly total: Total;
  readonly ruled: Decision;
  readonly made: 'won' | 'lost' | 'ended' | 'wentOn' | Outcome;
  /** How many rolls the session had by then. */
  readonly rolls: number;
}

export interface Game {
  readonly turns: readonly Turn[];
  /** How many rolls the session had by its end. */
  readonly rolls: number;
  /** By the rules; null where the game has a mistake, or was cut off. */
  readonly outcome: Outcome | null;
  readonly told: Told | null;
  /** The first one: after it, the game is not judged. */
  readonly mistake: Mistake | null;
}

/**
 * A deciding roll with no result after it is a game that wrongly goes on, or a result in unknown
 * words. It is taken for the second if all that follows agrees. `isOver` says that the program
 * itself ended play after these turns.
 */
export function readGames(turns: readonly Turn[], wording: Wording, isOver: boolean): Game[] {
  const told = turns.map(({ text }) => (wording.isLegible ? readTold(text, wording) : null));
  const showsEnd = turns.map(
    ({ text }, at) =>
      told[at] !== null ||
      (isOver && at === turns.length - 1) ||
      sentencesIn(text).some((sentence) => wording.endings.has(shapeOf(sentence))),
  );

  function part(isTrusting: boolean): Game[] {
    const games: Game[] = [];
    let [from, point, mistake] = [0, null as Total | null, null as Mistake | null];
    for (const [at, turn] of turns.entries()) {
      const [total, said, isLast] = [
        turn.total as Total,
        told[at] ?? null,
        at === turns.length - 1,
      ];
      const ruled = decide(POINTS, point, total);
      const isDecided = isOutcome(ruled) && (showsEnd[at] === true || isTrusting);
      const ends = said !== null || isDecided || (isLast && isOver);
      const made = misjudgement(ruled, said, ends);
      if (made && wording.isLegible) mistake ??= { point, total, ruled, made, rolls: at + 1 };
      if (at === from) point = total;
      if (!ends && !isLast) continue;
      const outcome = ends && !mistake && isOutcome(ruled) ? ruled : null;
      games.push({ turns: turns.slice(from, at + 1), rolls: at + 1, outcome, told: said, mistake });
      [from, point, mistake] = [at + 1, null, null];
    }
    return games;
  }

  const trusted = part(true);
  const agrees = trusted.every(({ mistake }) => !mistake);
  const last = trusted.findLast(({ outcome }) => outcome !== null);
  return !wording.isLegible || (agrees && (!last || showsEnd[last.rolls - 1]))
    ? trusted
    : part(false);
}

/** Whether the program showed the last roll of a game, and nothing from which to tell who won. */
export function isUntold({ turns, outcome, told }: Game, { routine }: Wording): boolean {
  const sentences = sentencesIn(turns.at(-1)?.text ?? '');
  const isRoutine = sentences.every((sentence) => routine.has(shapeOf(sentence)));
  return outcome !== null && !told && sentences.length > 0 && isRoutine;
}

function misjudgement(ruled: Decision, told: Told | null, ends: boolean): Mistake['made'] | null {
  if (!told) return ends === isOutcome(ruled) ? null : ends ? 'ended' : 'wentOn';
  if (!isOutcome(ruled) || told.won !== isWin(ruled)) return told.won ? 'won' : 'lost';
  if ((ruled !== 'natural' && ruled !== 'craps') || told.named === ruled) return null;
  return told.named;
}
