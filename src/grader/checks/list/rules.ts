// The checks of how a roll is decided.
import { TOTALS } from '../../../core/roll.js';
import { isWin, POINTS, type Outcome } from '../../../core/rules.js';
import type { Exam } from '../exam.js';
import { isUntold, type Game, type Mistake } from '../read/games.js';
import { session, type Script } from '../script.js';
import type { Trial } from '../trial.js';
import { fail, PASS, skip, type Verdict } from '../verdict.js';
import type { ScriptedCheck } from './definition.js';

const RULES = {
  natural: ['win', 'a win'],
  craps: ['lose', 'a loss'],
  pointMade: ['win', 'a win'],
  sevenOut: ['lose', 'a loss'],
  pointSet: ['only set the point', 'another roll'],
  noDecision: ['decide nothing', 'another roll'],
} as const;

const MADE = {
  won: ['it wins', 'a win'],
  lost: ['it loses', 'a loss'],
  ended: ['it ends the game', 'the end of the game'],
  wentOn: ['the game goes on', 'another roll'],
  natural: ['it is called a natural', 'a natural'],
  craps: ['it is called craps', 'craps'],
  pointMade: ['it is called a win by the point', 'a win by the point'],
  sevenOut: ['it is called a loss by a 7', 'a loss by a 7'],
} as const;

export const comeOut: ScriptedCheck = {
  title: 'The first roll is decided rightly',
  scripts: (exam) =>
    scriptsOf(
      exam,
      'comeOut',
      ['7', '2', '11', '3', '12'],
      ['4 4', '5 7', '6 6', '8 7', '9 9', '10 7'],
    ),
  judge: (trial, exam) => judgeRolls(trial, exam, 'comeOut'),
};

export const point: ScriptedCheck = {
  title: 'The point wins, and a 7 before it loses',
  scripts: (exam) =>
    scriptsOf(exam, 'point', [
      ...POINTS.flatMap((point) => [
        [point, ...TOTALS.filter((total) => total !== point && total !== 7), point].join(' '),
        `${point} 7`,
      ]),
      // A loop that rolls anew for each comparison sees the point and the 7 only on alternate rolls.
      '6 6',
      '9 5 7',
    ]),
  judge: (trial, exam) => judgeRolls(trial, exam, 'point'),
};

/** One run if the program plays on, or else a run for each game that no other check plays. */
function scriptsOf(
  { options, habits }: Exam,
  aim: 'comeOut' | 'point',
  games: string[],
  more: string[] = [],
): Script[] {
  if (options.assignment === 'one-game' && habits.betweenGames.size === 0)
    return games.map((game) => session(game, {}, aim));
  // A 7 shows whether the game before it had really ended.
  const all = [...games, ...more].flatMap((game) => [game, '7']);
  return [session(all.join(', '), {}, aim)];
}

function judgeRolls(
  { sessions: [first] }: Trial,
  { study, options }: Exam,
  aim: 'comeOut' | 'point',
): Verdict {
  const mistakes = first.games.flatMap(({ mistake }) => mistake ?? []);
  const mistake = mistakes.find((each) => (each.point === null) === (aim === 'comeOut'));
  if (mistake) return failure(mistake, aim);
  const untold = first.games
    .slice(0, first.isOver ? undefined : -1)
    .find(
      (game) => (game.turns.length === 1) === (aim === 'comeOut') && isUntold(game, study.wording),
    );
  // A program that tells no result at all has one fault, not two.
  if (untold && (aim === 'comeOut' || study.wording.isLegible)) return silence(untold);
  const isTried = first.games.some(
    ({ outcome, turns }) => outcome && (aim === 'comeOut' || turns.length > 1),
  );
  if (!isTried) return skip('No game could be played that tries it.');
  const isPlain =
    study.wording.isLegible ||
    (first.isSound && first.isOver && options.assignment === 'simulation');
  return isPlain ? PASS : skip('It does not say who won in words that can be read.');
}

function silence({ turns, outcome, rolls }: Game): Verdict {
  const [point, last] = [turns[0]?.total, turns.at(-1)?.total];
  const roll = rollInWords(turns.length === 1 ? null : point, last);
  const result = isWin(outcome as Outcome) ? 'win' : 'loss';
  return fail(`${roll} is a ${result}, but it does not say so.`, `a ${result}`, 'no result', {
    rolls,
  });
}

const rollInWords = (point?: number | null, total?: number) =>
  point === null ? `A first roll of ${total}` : `With a point of ${point}, a roll of ${total}`;

function failure({ point, total, ruled, made, rolls }: Mistake, aim: 'comeOut' | 'point'): Verdict {
  const roll = rollInWords(point, total);
  const isMisnamed = made in RULES;
  const [rule, expected] = isMisnamed
    ? [`be called ${MADE[ruled as 'craps'][1]}`, MADE[ruled as 'craps'][1]]
    : RULES[ruled];
  const [what, actual] = MADE[made];
  const rest = ruled === 'pointSet' || ruled === 'noDecision' ? ' 7' : '';
  const hint = session(`${point === null ? '' : `${point} `}${total}${rest}, 7`, {}, aim);
  return fail(`${roll} should ${rule}, but ${what}.`, expected, actual, { rolls, hint });
}
