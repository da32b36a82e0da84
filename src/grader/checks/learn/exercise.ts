// Which exercise is it? That follows from whether it asks for a bet, and how long it plays by itself.
import { EXERCISES, type Assignment } from '../../assignment.js';
import { scriptOf, type Exam, type Task } from '../exam.js';
import type { Play } from '../play.js';
import type { Solution } from '../solution.js';
import { findClosing } from './exits.js';
import { askedBetween, hasEnded, isSilent } from './roles.js';

/** Neither it nor its multiples can be taken for a roll or a count. */
const BET = 46;

function recognise({ dialogue }: Solution, whole: Play, endsPlay: boolean): Assignment {
  const [session] = whole.sessions;
  if (dialogue.withRole('bet')) {
    const betsAgain = askedBetween(session).some(({ key }) => dialogue.get(key)?.role === 'bet');
    return !betsAgain && (endsPlay || session.rolls > 2) ? 'simulation' : 'bankroll';
  }
  const asksOn = session.turns.slice(2, -1).some(({ asked }) => asked.length > 0);
  const isMany = dialogue.withRole('games') ?? (isSilent(whole) || (endsPlay && !asksOn));
  return isMany ? 'many-games' : 'one-game';
}

/** `whole` is one win, and then craps for as long as the program goes on. */
export async function examOf(solution: Solution, whole: Play, task: Task): Promise<Exam> {
  const { dialogue, program } = solution;
  const endsPlay =
    program.dice === 'own'
      ? dialogue.withRole('replay') !== undefined
      : whole.sessions[0].rolls > 2 && hasEnded(whole);
  const recognised = recognise(solution, whole, endsPlay);
  const exercise = task.exercise ?? EXERCISES[recognised];
  const isBatch = endsPlay && (exercise.bet === 'once' || recognised === 'many-games');
  if (isBatch && program.dice === 'loaded') await findClosing(solution, whole);

  const exam = { ...task, solution, exercise, whole, isBatch, bet: BET };
  if (!dialogue.withRole('bet')) return exam;
  // Money that is not asked for may be little, and a table may have limits of its own.
  for (const bet of dialogue.withRole('money') ? [BET, 50] : [11, 10]) {
    const play = await solution.try(scriptOf({ ...exam, bet }, [solution.craps]));
    if (play.sessions[0].rolls > 0) return { ...exam, bet };
  }
  return { ...exam, bet: Number(dialogue.withRole('bet')?.answers.at(-1)) };
}
