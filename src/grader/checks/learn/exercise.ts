// Which exercise is it? That follows from whether it asks for a bet, and how long it plays by itself.
import { EXERCISES, type Assignment } from '../../assignment.js';
import { playGames, type Setup, type Task } from '../setup.js';
import type { Play } from '../play.js';
import type { Solution } from '../solution.js';
import { findClosing } from './exits.js';
import { askedBetween, hasEnded, isSilent } from './roles.js';

/** Neither it nor its multiples can be taken for a roll or a count. */
const BET = 46;

function recognise({ dialogue }: Solution, whole: Play, endsPlay: boolean): Assignment {
  if (dialogue.asks('bet')) {
    const betsAgain = askedBetween(whole).some(({ key }) => dialogue.get(key)?.role === 'bet');
    return !betsAgain && (endsPlay || whole.rolls > 2) ? 'simulation' : 'bankroll';
  }
  const asksOn = whole.turns.slice(2, -1).some(({ asked }) => asked.length > 0);
  const isMany = dialogue.asks('games') || isSilent(whole) || (endsPlay && !asksOn);
  return isMany ? 'many-games' : 'one-game';
}

/** `whole` is one win, and then craps for as long as the program goes on. */
export async function setupOf(solution: Solution, whole: Play, task: Task): Promise<Setup> {
  const { dialogue, program } = solution;
  const endsPlay =
    program.dice === 'own' ? dialogue.asks('replay') : whole.rolls > 2 && hasEnded(whole);
  const recognised = recognise(solution, whole, endsPlay);
  const exercise = task.exercise ?? EXERCISES[recognised];
  const isBatch = endsPlay && (exercise.bet === 'once' || recognised === 'many-games');
  if (isBatch && program.dice === 'loaded') await findClosing(solution, whole);

  const setup = { ...task, solution, exercise, whole, isBatch, bet: BET };
  if (!dialogue.asks('bet')) return setup;
  // Money that is not asked for may be little, and a table may have limits of its own.
  for (const bet of dialogue.asks('money') ? [BET, 50] : [11, 10]) {
    const play = await playGames({ ...setup, bet }, [solution.craps]);
    if (play.rolls > 0) return { ...setup, bet };
  }
  return { ...setup, bet: Number(dialogue.answerFor('bet')) };
}
