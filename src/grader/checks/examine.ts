// Learns how to play a program, and then puts it through the checks of its exercise.
import { checksOf, EXERCISES, type CheckId, type Exercise, type Statistic } from '../assignment.js';
import type { Check, Grade } from '../grade.js';
import type { Program } from '../program.js';
import { UNEVEN } from './dice.js';
import { scriptOf, type Exam, type Terms } from './exam.js';
import { explainingCount } from './learn/count-dice.js';
import { findClosing } from './learn/exits.js';
import { askedBetween, findRoles, hasEnded, playOut } from './learn/roles.js';
import { studyDice, type Study } from './learn/study-dice.js';
import { survey } from './learn/survey.js';
import { betRange } from './list/bet-range.js';
import { Money } from './list/money.js';
import { name } from './list/name.js';
import { replay, reset } from './list/replay.js';
import { findEnd, neverRolls, runs } from './list/runs.js';
import { MEANINGS, Statistics } from './list/statistics.js';
import { tally } from './list/tally.js';
import { asIfLoaded, readRoles, watch } from './own-dice.js';
import type { Play } from './play.js';
import { Rules } from './rules/rules.js';
import { Solution } from './solution.js';
import { abridged, fail, PASS, skip, type Verdict } from './verdict.js';

export interface Task extends Terms {
  /** Null to recognise it from what the program does. */
  readonly exercise: Exercise | null;
}

type Result = Pick<Grade, 'assignment' | 'dice' | 'checks'>;

const TITLES: Readonly<Record<Exclude<CheckId, Statistic>, string>> = {
  builds: 'It builds',
  runs: 'It runs to the end',
  name: 'Any name is taken',
  betRange: 'A bet is from $1 to the balance',
  dice: 'Two fair dice make each roll',
  comeOut: 'The first roll is decided rightly',
  point: 'The point wins, and a 7 before it loses',
  tally: 'The wins and losses are counted rightly',
  balance: 'The balance moves by the bet',
  betCap: 'The bet is the chosen one, or all that is left',
  replay: 'It offers a replay',
  reset: 'A replay starts afresh',
};

/** These need only questions and answers, and so no loaded dice. */
const DIALOGUE: readonly CheckId[] = ['builds', 'runs', 'name', 'betRange', 'replay'];

const RULES = ['comeOut', 'point'] as const;
const UNTRACED = skip('Its rolls could not be traced to its random numbers.');

/** Neither it nor its multiples can be taken for a roll or a count. */
const BET = 46;

const isStatistic = (id: CheckId): id is Statistic => id in MEANINGS;

function resultOf(
  exercise: Exercise | null,
  dice: Result['dice'],
  verdictOn: (id: CheckId) => Verdict,
): Result {
  const { name: assignment, ...rest } = exercise ?? EXERCISES.simulation;
  const checks = checksOf({ name: assignment, ...rest }).map((id): Check => ({
    id,
    title: isStatistic(id) ? MEANINGS[id][0] : TITLES[id],
    ...verdictOn(id),
  }));
  return { assignment, dice, checks };
}

/** `detail` is what the compiler said. */
export function notBuilt(
  exercise: Exercise | null,
  dice: Result['dice'],
  { message, detail }: { readonly message: string; readonly detail: string },
): Result {
  const counterexample = {
    answers: [],
    rolls: [],
    expected: 'a program that builds',
    actual: 'an error',
    output: abridged(detail),
  };
  const failed = { status: 'fail', message, ...(detail !== '' && { counterexample }) } as const;
  return resultOf(exercise, dice, (id) =>
    id === 'builds' ? failed : skip('The program did not build.'),
  );
}

export async function examine(program: Program, task: Task): Promise<Result> {
  const isOwn = program.dice === 'own';
  const solution = new Solution(isOwn ? asIfLoaded(program) : program);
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
  const { exam, rules, dice } = await findDice(solution, studyDice(solution, surveyed), task);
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

/** Where no roll is printed, its dice are those under which it keeps the rules. */
async function findDice(solution: Solution, { ways, isShown, fault }: Study, task: Task) {
  const [likeliest = solution.dice, ...others] = ways;
  solution.dice = likeliest;
  const whole = await findRoles(solution, await playOut(solution));
  const exam = await examOf(solution, whole, task);
  if (ways.length === 0) return { exam, dice: fault ?? UNTRACED };
  const rules = await Rules.of(exam);
  // Other dice would upset both rules. Only uneven ones may upset a single roll.
  const isLost = RULES.every((rule) => rules.verdictOn(rule).status !== 'pass');
  if (isShown || !(isLost || rules.hasFault)) return { exam, rules, dice: fault ?? PASS };
  const isSilent =
    whole.sessions[0].turns.slice(9, 20).every(({ text }) => text === '') &&
    whole.sessions[0].rolls > 20;
  const likely = !isLost ? [] : isSilent ? await explainingCount(solution, others) : others;
  for (const dice of others.filter((each) => likely.includes(each) || each === UNEVEN)) {
    solution.dice = dice;
    const other = await examOf(solution, await playOut(solution), task);
    const theirs = await Rules.ifKept(other);
    if (!theirs) continue;
    const slip =
      dice.slip &&
      fail(dice.slip, other.whole, { expected: 'two fair dice', actual: 'other dice', rolls: 1 });
    return { exam: other, rules: theirs, dice: fault ?? (slip || PASS) };
  }
  solution.dice = likeliest;
  solution.craps = whole.script.then?.[0] ?? solution.craps;
  // Rolls that are not those that were dealt say nothing about the rules.
  return fault || !rules.isKnown ? { exam, dice: fault ?? UNTRACED } : { exam, rules, dice: PASS };
}

async function examOf(solution: Solution, whole: Play, task: Task): Promise<Exam> {
  const { dialogue, program } = solution;
  const [{ turns, rolls }] = whole.sessions;
  const has = (role: 'bet' | 'games' | 'replay') => dialogue.withRole(role) !== undefined;
  const betsAgain = askedBetween(whole.sessions[0]).some(
    ({ key }) => dialogue.get(key)?.role === 'bet',
  );
  const isSilent =
    turns.slice(9, 20).every(({ text, asked }) => text === '' && asked.length === 0) && rolls > 20;
  const isRun = program.dice === 'own' ? has('replay') : rolls > 2 && hasEnded(whole);
  const asksOn = turns.slice(2, -1).some(({ asked }) => asked.length > 0);
  const isMany = has('games') || isSilent || (isRun && !asksOn);
  const isOnce = !betsAgain && (isRun || rolls > 2);
  const recognised = has('bet')
    ? isOnce
      ? 'simulation'
      : 'bankroll'
    : isMany
      ? 'many-games'
      : 'one-game';
  const exercise = task.exercise ?? EXERCISES[recognised];
  const isBatch =
    isRun && (has('bet') ? exercise.bet === 'once' : isMany || exercise.bet === 'once');
  if (isBatch && program.dice === 'loaded') await findClosing(solution, whole);

  const exam = { ...task, solution, exercise, whole, isBatch, bet: BET };
  if (!has('bet')) return exam;
  // Money that is not asked for may be little, and a table may have limits of its own.
  for (const bet of dialogue.withRole('money') ? [BET] : [11, 10]) {
    const play = await solution.try(scriptOf({ ...exam, bet }, [solution.craps]));
    if (play.sessions[0].rolls > 0) return { ...exam, bet };
  }
  return { ...exam, bet: Number(dialogue.withRole('bet')?.answers.at(-1)) };
}
