import { casesToTry, randomGame } from '../../cases/random.js';
import type { Assignment } from '../assignment.js';
import type { Check, Grade } from '../grade.js';
import type { Program } from '../program.js';
import { Exam, type ExamOptions } from './exam.js';
import type { ScriptedCheck } from './list/definition.js';
import { checkIdsOf, CHECKS, type CheckId } from './list/index.js';
import { judgeOwnDice } from './own-dice.js';
import { isGuess } from './play/played.js';
import { NAME, type Script } from './script.js';
import { rollsOf, settle, shorten, type Found } from './shorten.js';
import type { Trial } from './trial.js';
import {
  abridged,
  NO_PLAY,
  notUnderstood,
  PASS,
  skip,
  type Settled,
  type Verdict,
} from './verdict.js';

const RANDOM_RUNS = 2;
/** They are tried first, so that the rest can play around a mistake. */
const RULES: readonly CheckId[] = ['comeOut', 'point'];
/** Their scripts have odd answers, so that what goes wrong in them is theirs alone. */
const ODD_ANSWERS: readonly Script['aim'][] = ['name', 'betRange', 'replay'];

const NOT_TRIED = skip('The program hung too often to be tried further.');

/** Puts a program through every check of the assignment. */
export async function examine(
  program: Program,
  options: ExamOptions,
): Promise<Pick<Grade, 'dice' | 'checks'>> {
  const exam = await Exam.open(program, options);
  const ids = checkIdsOf(options.assignment);
  const { hasOwnDice } = exam.habits;
  const fromOutput = hasOwnDice ? await judgeOwnDice(exam) : null;
  const obstacle = hasOwnDice ? null : obstacleIn(exam);

  const tried = new Map<CheckId, Trial[]>();
  for (const id of new Set([...RULES, ...ids])) {
    const check = CHECKS[id];
    if ('settle' in check || obstacle || (hasOwnDice && !check.readsDialogue)) continue;
    tried.set(id, await tryAll(exam, check.scripts(exam)));
  }
  if (!obstacle && !hasOwnDice) await tryAll(exam, randomScripts(options));
  const trials = [...exam.trials];

  const checks: Check[] = [];
  for (const id of ids) {
    const check = CHECKS[id];
    let settled: Settled;
    if (fromOutput && id !== 'builds' && !tried.has(id)) settled = fromOutput(id);
    else if ('settle' in check)
      settled = id === 'dice' && !hasRolled(exam) ? (obstacle ?? PASS) : check.settle(exam);
    else settled = await conclude(id, check, exam, trials, tried.get(id), obstacle);
    checks.push({ id, title: check.title, ...settled });
  }
  return { dice: hasOwnDice ? 'own' : 'loaded', checks };
}

/** The checks of a submission that did not build. `detail` is what the compiler said. */
export function notBuilt(
  assignment: Assignment,
  { message, detail }: { readonly message: string; readonly detail: string },
): Check[] {
  const counterexample = {
    answers: [],
    rolls: [],
    expected: 'a program that builds',
    actual: 'an error',
    output: abridged(detail),
  };
  const failed = { status: 'fail', message, ...(detail !== '' && { counterexample }) } as const;
  return checkIdsOf(assignment).map((id) => ({
    id,
    title: CHECKS[id].title,
    ...(id === 'builds' ? failed : skip('The program did not build.')),
  }));
}

const hasRolled = ({ surveyRuns }: Exam) =>
  surveyRuns.some(({ sessions }) => sessions[0].draws > 0 && sessions[0].hasPlayed);

/** Why no script can be played, if so. */
function obstacleIn(exam: Exam): Settled | null {
  if (!hasRolled(exam)) {
    const asked = exam.surveyRuns[0]?.sessions[0].asked.at(-1);
    const isStuck = asked?.prompt.kind === 'unknown' && (isGuess(asked) || asked.answer === null);
    return isStuck ? notUnderstood(asked) : NO_PLAY;
  }
  return exam.study.loading ? null : skip('Its rolls cannot be chosen until its dice are mended.');
}

async function tryAll(exam: Exam, scripts: Iterable<Script>): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const script of scripts) {
    const trial = await exam.try(script);
    if (trial) trials.push(trial);
  }
  return trials;
}

function randomScripts({ seed, assignment }: ExamOptions): Iterable<Script> {
  const runs = assignment === 'simulation' ? RANDOM_RUNS : 0;
  return casesToTry<Script>(
    [],
    (draw) => {
      const bet = 41 + draw(60);
      const games = Array.from({ length: 40 }, () =>
        randomGame(draw, draw(draw(8) === 0 ? 30 : 5)),
      );
      return { visits: [{ name: NAME, balance: bet * (3 + draw(4)) + draw(bet), bet, games }] };
    },
    { seed, runs },
  );
}

/** Any run can fail a check, but only its own can pass it. */
async function conclude(
  id: CheckId,
  check: ScriptedCheck,
  exam: Exam,
  trials: readonly Trial[],
  own: readonly Trial[] = [],
  obstacle: Settled | null,
): Promise<Settled> {
  const judge = async (trial: Trial): Promise<Verdict> => {
    const { aim } = trial.script;
    return aim !== id && ODD_ANSWERS.includes(aim) ? NOT_TRIED : check.judge(trial, exam);
  };
  const failuresIn = async (some: readonly Trial[]) => {
    const found: Found[] = [];
    for (const trial of some) {
      const failure = await judge(trial);
      if (failure.status === 'fail') found.push({ trial, failure });
    }
    return found.sort((a, b) => rollsOf(a) - rollsOf(b));
  };
  const [shortest] = await failuresIn(trials);
  if (shortest) return exam.habits.hasOwnDice ? settle(shortest) : shorten(shortest, exam, judge);
  // The first run is the longest, and may be the only one.
  const [early] = check.readsDialogue ? await failuresIn(exam.surveyRuns) : [];
  if (early) return settle(early);
  const verdicts = await Promise.all(own.map(judge));
  const reason = verdicts.find((verdict) => verdict.status === 'skip');
  return verdicts.includes(PASS) ? PASS : (obstacle ?? reason ?? NOT_TRIED);
}
