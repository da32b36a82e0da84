// Which draws are dice? Change those of one site: if the game goes on as before, they are not.
import type { Draw, Program, Run } from '../../program.js';
import { movesOf, rerun } from '../rerun.js';
import { numbersIn, printed, shapeOf } from '../screen.js';

/** How many numbers a die or a roll is drawn from, rightly or by mistake. */
const DICE_BOUNDS = [5, 6, 7, 10, 11, 12, 13, 36];
const WIDE = 72;

export const mayBeDie = ({ bound }: Draw) =>
  bound === null || bound >= WIDE || DICE_BOUNDS.includes(bound);

/** Of the six faces of a die, one always ends or lengthens a game that the others do not. */
const SHIFTS = [3, 1, 2, 4, 5];

export async function isDieSite(start: Program['run'], run: Run, site: string): Promise<boolean> {
  const moves = movesOf(run);
  const hasEnded =
    run.ending.type !== 'stopped' && !run.steps.some(({ type }) => type === 'repeat');
  const count = moves.filter((move) => move.type === 'draw' && move.site === site).length;
  const before = printed(
    run.steps.slice(0, run.steps.findIndex(({ type }) => type === 'repeat') >>> 0),
  );
  for (const shift of SHIFTS.slice(0, count > 12 ? 2 : undefined)) {
    const changed = moves.map((move) =>
      move.type === 'draw' && move.site === site
        ? { ...move, fraction: (move.fraction + shift / 6) % 1 }
        : move,
    );
    const other = await rerun(start, changed);
    if (!other.isSameCourse || (hasEnded && other.ending.type !== run.ending.type)) return true;
    // A message changes only words, and a tumbling die only numbers.
    const after = printed(other.steps);
    const changesWords = wordsIn(after) !== wordsIn(before);
    if (changesWords && String(numbersIn(after)) !== String(numbersIn(before))) return true;
  }
  return false;
}

const wordsIn = (text: string) => shapeOf(text.replace(/(?<!\p{L})\p{L}{1,2}(?!\p{L})/gu, ''));
