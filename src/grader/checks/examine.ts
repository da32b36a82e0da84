// Learns how to play a program, and then puts it through the checks of its exercise.
import { checksOf, type CheckId } from '../assignment.js';
import type { Program } from '../program.js';
import type { Exam, Task } from './exam.js';
import { examOf } from './learn/exercise.js';
import { findDice } from './learn/find-dice.js';
import { survey } from './learn/survey.js';
import { betRange } from './list/bet-range.js';
import { Money } from './list/money.js';
import { name } from './list/name.js';
import { replay, reset } from './list/replay.js';
import { ENDLESS_ROLLS, findEnd, neverRolls, runs } from './list/runs.js';
import { Statistics } from './list/statistics.js';
import { tally } from './list/tally.js';
import { asIfLoaded, readRoles, watch } from './own-dice.js';
import type { Play } from './play.js';
import { resultOf, type Result } from './result.js';
import { Solution } from './solution.js';
import { PASS, skip, type Verdict } from './verdict.js';

/** Enough for a batch of a few million games. */
const BATCH_ROLLS = 12_000_000;

/** These need only questions and answers, and so no loaded dice. */
const DIALOGUE: readonly CheckId[] = ['builds', 'runs', 'name', 'betRange', 'replay'];

export async function examine(program: Program, task: Task): Promise<Result> {
  const isOwn = program.dice === 'own';
  const solution = new Solution(
    isOwn ? asIfLoaded(program) : program,
    task.exercise?.tally === false ? ENDLESS_ROLLS : BATCH_ROLLS,
  );
  const surveyed = await survey(solution, task.exercise?.answers ?? []);
  const stopped = (
    runs: Verdict,
    why = runs.status === 'skip' ? runs : skip('The program did not get as far as a game.'),
  ) =>
    resultOf(task.exercise, program.dice, (id) =>
      id === 'builds' ? PASS : id === 'runs' ? runs : why,
    );
  const beyond = () => solution.plays.find(({ ending }) => ending.type === 'unsupported')?.ending;
  const unsupported = beyond();
  if (unsupported && 'message' in unsupported) return stopped(skip(unsupported.message));
  if (surveyed.every(({ sessions }) => sessions[0].rolls === 0)) {
    const draws = surveyed.some(({ steps }) => steps.some(({ type }) => type === 'draw'));
    // A program may get its numbers from somewhere that the loading does not reach.
    const watched =
      !isOwn &&
      !draws &&
      (await examine({ dice: 'own', run: (operator) => program.run(operator) }, task));
    if (watched && watched.checks.some(({ id, status }) => id === 'dice' && status !== 'skip'))
      return watched;
    const exits = surveyed.some(({ ending }) => ending.type === 'exited');
    if (isOwn && exits) return stopped(skip('No roll could be read in what it printed.'));
    return stopped(
      draws && exits
        ? skip('None of its random numbers could be seen to decide a game.')
        : neverRolls(surveyed),
    );
  }

  const verdicts = new Map<CheckId, Verdict>([['builds', PASS]]);
  const { exam, judge } = await (isOwn ? watchOwnDice : loadDice)(solution, surveyed, task);
  const ids = checksOf(exam.exercise);
  const ask = async (id: CheckId, check: (exam: Exam) => Promise<Verdict>) => {
    if (ids.includes(id)) verdicts.set(id, await check(exam));
  };
  const [exits] = await Promise.all([
    findEnd(exam),
    judge(verdicts),
    ask('name', name),
    ask('replay', replay),
  ]);
  verdicts.set('runs', runs(exam, surveyed, exits));
  const late = beyond();
  const untried = skip(
    late && 'message' in late
      ? late.message
      : 'The grader cannot choose its rolls while its dice are wrong, or cannot be traced.',
  );
  return resultOf(exam.exercise, program.dice, (id) => verdicts.get(id) ?? untried);
}

type Verdicts = Map<CheckId, Verdict>;

async function watchOwnDice(solution: Solution, surveyed: Play[], task: Task) {
  readRoles(solution, surveyed);
  const exam = await examOf(solution, surveyed[0] as Play, task);
  async function judge(verdicts: Verdicts) {
    const verdictOn = await watch(exam);
    for (const id of checksOf(exam.exercise).filter((each) => !DIALOGUE.includes(each)))
      verdicts.set(id, verdictOn(id));
    if (exam.exercise.bet !== 'never') verdicts.set('betRange', await betRange(exam, undefined));
  }
  return { exam, judge };
}

async function loadDice(solution: Solution, surveyed: Play[], task: Task) {
  const { exam, rules, dice } = await findDice(solution, surveyed, task);
  const { bet, tally: isTallied, replay: isReplayed } = exam.exercise;
  async function judge(verdicts: Verdicts) {
    const keep = async (id: CheckId, verdict: Verdict | Promise<Verdict>) =>
      verdicts.set(id, await verdict);
    verdicts.set('dice', dice);
    if (!rules) return;
    verdicts.set('comeOut', rules.verdictOn('comeOut')).set('point', rules.verdictOn('point'));
    if (isTallied) await keep('tally', tally(exam, rules));
    if (bet === 'never') return;
    const money = await Money.of(exam, rules);
    const [balance] = await Promise.all([
      money.balance(),
      keep('betRange', betRange(exam, money.fixed)),
    ]);
    verdicts.set('balance', balance);
    if (bet === 'each game') return;
    const [statistics] = await Promise.all([
      Statistics.of(exam, rules),
      keep('betCap', money.betCap(balance)),
    ]);
    await Promise.all(
      exam.exercise.statistics.map((id) => keep(id, statistics.verdictOn(id, balance))),
    );
    const isWrong = (id: CheckId) => verdicts.get(id)?.status === 'fail';
    if (isReplayed) await keep('reset', reset(exam, money, statistics, isWrong));
  }
  return { exam, judge };
}
