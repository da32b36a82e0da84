// The basic experiment: the same run again, with one thing changed.
import type { Program, Run, Step } from '../program.js';

export type Move = Extract<Step, { type: 'answer' | 'draw' }>;

/** A run's answers and draws, up to where the program was left to repeat its dice. */
export function movesOf({ steps }: Run): Move[] {
  const end = steps.findIndex(({ type }) => type === 'repeat');
  return steps
    .slice(0, end < 0 ? undefined : end)
    .filter((step) => step.type === 'answer' || step.type === 'draw');
}

/** Makes these moves again. The run is stopped where the program asks for something else. */
export async function rerun(start: Program['run'], moves: readonly Move[]) {
  let made = 0;
  let hasStrayed = false as boolean;
  function take<Type extends Move['type']>(type: Type, site?: string) {
    const move = moves[made];
    const fits = move?.type === type && (move.type === 'answer' || move.site === site);
    if (fits) made++;
    else hasStrayed = move !== undefined;
    return fits ? (move as Extract<Move, { type: Type }>) : null;
  }
  const run = await start({
    answer: () => take('answer')?.text ?? null,
    draw: (_, { site }) => take('draw', site)?.fraction ?? null,
  });
  return { ...run, isSameCourse: !hasStrayed && made === moves.length };
}
