// Learns how to play a program, and then puts it through the checks of its exercise.
import { checksOf, type CheckId } from '../assignment.js';
import type { Program } from '../program.js';
import type { Setup, Task } from './setup.js';
import { setupOf } from './learn/exercise.js';
import { findDice } from './learn/find-dice.js';
import { makeFirstRuns } from './learn/first-runs.js';
import { betRange } from './list/bet-range.js';
import { Money } from './list/money.js';
import { name } from './list/name.js';
import { replay, reset } from './list/replay.js';
import { ENDLESS_ROLLS, findEnd, neverRolls, runs } from './list/runs.js';
import { Statistics } from './list/statistics.js';
import { tally } from './list/tally.js';
import { asIfLoaded, readRoles, watch } from './own-dice.js';
import { hasRolled, type Play } from './play.js';
import { movesOf } from './rerun.js';
import { resultOf, type Result } from './result.js';
import type { Rules } from './rules/rules.js';
import { Solution } from './solution.js';
import { fail, PASS, skip, type Verdict } from './verdict.js';

/** Enough for a batch of a few million games. */
const BATCH_ROLLS = 12_000_000;

const UNTRIED = skip(
  'The grader cannot choose its rolls while its dice are wrong, or cannot be traced.',
);

const UNDECIDED = skip('The grader cannot choose its games while the dice decide nothing.');

type Verdicts = { [Id in CheckId]?: Verdict | undefined };

export async function runChecks(program: Program, task: Task, testsDraws = true): Promise<Result> {
  const isOwn = program.dice === 'own';
  const mostRolls = task.exercise?.tally === false ? ENDLESS_ROLLS : BATCH_ROLLS;
  const solution = new Solution(isOwn ? asIfLoaded(program) : program, mostRolls, testsDraws);
  const firstRuns = await makeFirstRuns(solution, task.exercise?.answers ?? []);
  const unsupported = unsupportedIn(solution);
  if (unsupported || !firstRuns.some(hasRolled)) {
    const hasDrawn = firstRuns.some(({ steps }) => steps.some(({ type }) => type === 'draw'));
    if (!unsupported && !isOwn && !hasDrawn) {
      // A program may get its numbers from somewhere that the loading does not reach.
      const watched = await runChecks({ dice: 'own', run: program.run }, task);
      if (watched.checks.some(({ id, status }) => id === 'dice' && status !== 'skip'))
        return watched;
    }
    if (!unsupported && testsDraws && firstRuns.some(drawsInPairs)) {
      // After `if total == 7 or 11`, the dice decide nothing. They are dice if it prints them.
      const trusted = await runChecks(program, task, false);
      if (trusted.checks.some(({ id, status }) => id === 'dice' && status === 'pass'))
        return trusted;
    }
    const runs = unsupported ?? whyNoRoll(firstRuns, isOwn, hasDrawn);
    const verdicts: Verdicts = { builds: PASS, runs };
    const rest = runs.status === 'skip' ? runs : skip('The program did not get as far as a game.');
    return resultOf(task.exercise, program.dice, (id) => verdicts[id] ?? rest);
  }

  if (isOwn) readRoles(solution, firstRuns);
  const loaded = isOwn ? null : await findDice(solution, firstRuns, task);
  const setup = loaded?.setup ?? (await setupOf(solution, firstRuns[0] as Play, task));
  const isIdle = loaded?.dice === PASS && !solution.heedsDice && firstRuns.some(drawsInPairs);
  const [exits, ofPlay, ofName, ofReplay] = await Promise.all([
    findEnd(setup),
    isIdle
      ? ignoresDice(firstRuns[0] as Play)
      : loaded
        ? checkPlay(setup, loaded.rules)
        : checkOwnDice(setup),
    setup.exercise.asksName ? name(setup) : undefined,
    setup.exercise.replay ? replay(setup) : undefined,
  ]);
  const verdicts: Verdicts = {
    dice: loaded?.dice,
    ...ofPlay,
    builds: PASS,
    runs: runs(setup, firstRuns, exits),
    name: ofName,
    replay: ofReplay,
  };
  const untried = unsupportedIn(solution) ?? (isIdle ? UNDECIDED : UNTRIED);
  return resultOf(setup.exercise, program.dice, (id) => verdicts[id] ?? untried);
}

/** Whether it draws two numbers between questions, and never more: a game of one roll. */
function drawsInPairs(play: Play): boolean {
  const moves = String(movesOf(play).map(({ type }) => type));
  return moves.includes('draw,draw') && !moves.includes('draw,draw,draw');
}

function ignoresDice(play: Play): Verdicts {
  const message =
    'Every first roll has the same result, whatever the dice show: look for a test that is always true, such as "total == 7 or 11".';
  return { comeOut: fail(message, play, { expected: 'a point', actual: 'a result', rolls: 1 }) };
}

function unsupportedIn({ plays }: Solution): Verdict | undefined {
  const ending = plays.find((play) => play.ending.type === 'unsupported')?.ending;
  return ending && 'message' in ending ? skip(ending.message) : undefined;
}

function whyNoRoll(firstRuns: readonly Play[], isOwn: boolean, hasDrawn: boolean): Verdict {
  const exits = firstRuns.some(({ ending }) => ending.type === 'exited');
  if (exits && isOwn) return skip('No roll could be read in what it printed.');
  if (exits && hasDrawn) return skip('None of its random numbers could be seen to decide a game.');
  return neverRolls(firstRuns);
}

/** The range of the bet needs only questions and answers, and so no loaded dice. */
async function checkOwnDice(setup: Setup): Promise<Verdicts> {
  const verdictOn = await watch(setup);
  return {
    ...Object.fromEntries(checksOf(setup.exercise).map((id) => [id, verdictOn(id)])),
    betRange: setup.exercise.bet === 'never' ? undefined : await betRange(setup, undefined),
  };
}

async function checkPlay(setup: Setup, rules: Rules | undefined): Promise<Verdicts> {
  if (!rules) return {};
  const { exercise } = setup;
  const verdicts: Verdicts = {
    comeOut: rules.verdictOn('comeOut'),
    point: rules.verdictOn('point'),
  };
  const keep = async (id: CheckId, verdict: Promise<Verdict>) => (verdicts[id] = await verdict);
  if (exercise.tally) await keep('tally', tally(setup, rules));
  if (exercise.bet === 'never') return verdicts;

  const money = await Money.of(setup, rules);
  const [balance] = await Promise.all([
    keep('balance', money.balance()),
    keep('betRange', betRange(setup, money.fixed)),
  ]);
  if (exercise.bet === 'each game') return verdicts;

  const [statistics] = await Promise.all([
    Statistics.of(setup, rules),
    keep('betCap', money.betCap(balance)),
  ]);
  await Promise.all(exercise.statistics.map((id) => keep(id, statistics.verdictOn(id, balance))));
  const isWrong = (id: CheckId) => verdicts[id]?.status === 'fail';
  if (exercise.replay) await keep('reset', reset(setup, money, statistics, isWrong));
  return verdicts;
}
