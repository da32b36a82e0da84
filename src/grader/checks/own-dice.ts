// A program that rolls its own dice can only be watched. The transcript checker reads its rolls, but
// what it finds is a fault only where the program's own lines bear it out.
import { CrapsError } from '../../core/errors.js';
import { facesOf, isRoll, TOTALS, type Total } from '../../core/roll.js';
import { decide, isWin, POINTS } from '../../core/rules.js';
import { judgeTranscript } from '../../transcript/check-transcript.js';
import type { Filed } from '../../transcript/judge/findings.js';
import { topicOf } from '../../transcript/read/questions.js';
import { readTranscript } from '../../transcript/read/reader.js';
import { createTokenizer } from '../../transcript/read/tokens.js';
import type { FindingCode } from '../../transcript/report.js';
import { STATISTICS, type CheckId } from '../assignment.js';
import type { Program, Step } from '../program.js';
import type { Exam } from './exam.js';
import type { Play } from './play.js';
import { linesIn, screen, shapeOf } from './screen.js';
import { NAME } from './script.js';
import type { Solution } from './solution.js';
import { abridged, fail, PASS, skip, type Verdict } from './verdict.js';

const MOST = { runs: 400, ms: 30_000, sessions: 16 };
const ENOUGH_ROLLS = 300;

const CHECK_OF: Partial<Record<FindingCode, CheckId>> = {
  IMPOSSIBLE_ROLL: 'dice',
  UNFAIR_DICE: 'dice',
  WRONG_BALANCE: 'balance',
  PLAYED_ON: 'balance',
  STOPPED_EARLY: 'balance',
  WRONG_BET: 'betCap',
  CARRIED_OVER: 'reset',
};
const checksOf = ({ code, about = [] }: Filed): readonly CheckId[] =>
  CHECK_OF[code] ? [CHECK_OF[code]] : about;

/** A printed roll, how the rules decide it, and the shapes of its lines up to the next. */
function rollsIn(text: string) {
  const found: { line: number; total: number; faces: readonly number[] | undefined }[] = [];
  readTranscript(text, (said, line) => {
    if (said.type === 'roll' && !(said.may && found.at(-1)?.total === said.total))
      found.push({ line, total: said.total, faces: said.faces });
  });
  const lines = text.split('\n');
  let point: Total | null = null;
  return found.map((roll, at) => {
    const ruled = decide(POINTS, point, roll.total as Total);
    const isOn = ruled === 'pointSet' || ruled === 'noDecision';
    const move = point && ruled === 'noDecision' ? `then ${roll.total}` : `${point} ${roll.total}`;
    point = isOn ? (point ?? (roll.total as Total)) : null;
    const shapes = lines.slice(roll.line - 1, (found[at + 1]?.line ?? Infinity) - 1).map(shapeOf);
    return {
      ...roll,
      move,
      due: isOn ? 'on' : isWin(ruled),
      shape: shapes[0],
      said: shapes.slice(0, 2).join(),
    };
  });
}

const MOVES = {
  comeOut: TOTALS.map((total) => `null ${total}`),
  point: [
    ...POINTS.flatMap((point) => [`${point} ${point}`, `${point} 7`]),
    ...TOTALS.flatMap((total) => (total === 7 ? [] : `then ${total}`)),
  ],
};

/** The program, with two draws before each stretch of output that shows a roll. */
export function asIfLoaded(program: Program): Program {
  return {
    dice: 'own',
    async run(operator) {
      const shown: Step[] = [];
      let seen = 0;
      function catchUp(steps: readonly Step[]): boolean {
        return steps.slice(seen, (seen = steps.length)).every((step) => {
          const draws = step.type === 'output' && rollsIn(step.text).length > 0 ? ['a', 'b'] : [];
          for (const site of draws) {
            if (operator.draw(shown, { bound: 6, site }) === null) return false;
            shown.push({ type: 'draw', bound: 6, site, fraction: 0 });
          }
          return shown.push(step) > 0;
        });
      }
      const run = await program.run({
        draw: () => null,
        answer: (steps) => (catchUp(steps) ? operator.answer(shown) : null),
      });
      return {
        ...run,
        steps: shown,
        ending: catchUp(run.steps) || 'message' in run.ending ? run.ending : { type: 'stopped' },
      };
    },
  };
}

/** No experiment can be repeated on such dice, so here the words of a question tell its role. */
export function readRoles({ dialogue }: Solution, plays: readonly Play[]): void {
  const tokenize = createTokenizer();
  const [{ opening, turns }] = (plays[0] as Play).sessions;
  for (const { key, prompt, answer } of opening) {
    const topic = topicOf(tokenize(linesIn(prompt).findLast(shapeOf) ?? ''));
    const role =
      answer === NAME
        ? 'name'
        : !Number(answer) || topic === 'replay'
          ? null
          : topic === 'balance'
            ? 'money'
            : topic;
    if (role) Object.assign(dialogue.get(key) ?? {}, { role });
  }
  const asksMoney = (gap: typeof opening) =>
    gap.some(({ key }) => dialogue.get(key)?.role === 'money');
  const [replay] =
    turns.find(({ asked }) => asksMoney(asked))?.asked ??
    (turns.length === 1 ? turns[0]?.asked : null) ??
    [];
  if (replay && asksMoney(opening) && !dialogue.get(replay.key)?.role)
    dialogue.set(replay.key, { answers: [replay.answer ?? 'y'], role: 'replay' });
}

function reportOn(text: string, strict: boolean, scripted: boolean) {
  try {
    return judgeTranscript(text, { strict, scripted });
  } catch (error) {
    if (error instanceof CrapsError) return null;
    throw error;
  }
}

/** Plays until every roll has come, and returns what all the runs say of a check. */
export async function watch({
  solution,
  exercise,
  strict,
  bet,
}: Exam): Promise<(id: CheckId) => Verdict> {
  const runs = [];
  const seen: ReturnType<typeof rollsIn> = [];
  const unseen = (moves: string[]) =>
    moves.find((move) => !seen.some((roll) => roll.move === move));
  const replies = solution.dialogue.withRole('replay')?.answers.slice(-1) ?? [];
  const start = performance.now();
  for (let run = 0; run < MOST.runs && performance.now() - start < MOST.ms; run++) {
    // One win takes half a bet back to exactly the whole of it.
    const stakes =
      exercise.bet === 'once'
        ? { money: run % 2 === 0 ? bet + (bet >> 1) : 2 * bet + run, bet }
        : { money: 1000, bet };
    const visit = { games: [], then: [solution.craps], mostRolls: 39 };
    const play = await solution.play({
      ...visit,
      ...stakes,
      replies,
      next: { ...visit, money: 2 * bet, bet },
    });
    const text = screen(play.steps);
    const [report, rolls] = [reportOn(text, strict, true), rollsIn(text)];
    if (report) runs.push({ play, text, report, rolls });
    seen.push(...rolls);
    const isEnough = seen.length >= ENOUGH_ROLLS && !unseen([...MOVES.comeOut, ...MOVES.point]);
    if (!report || (isEnough && (exercise.bet !== 'once' || run >= MOST.sessions))) break;
  }
  const faults = runs.flatMap((run) =>
    run.report.findings
      .filter(({ severity }) => severity === 'fault')
      .map((finding) => ({ ...run, finding })),
  );
  const shapes = seen.map(({ shape }) => shape);

  /** Two rolls that the rules decide differently print the same, or a usual roll's line shows no roll. */
  function isBorneOut({ finding, rolls }: (typeof faults)[number], id: CheckId): boolean {
    const near = rolls.filter(({ line }) => line <= finding.line).slice(-2);
    if (id === 'dice')
      return shapes.filter((shape) => shape === near.at(-1)?.shape).length > shapes.length / 3;
    if (id !== 'comeOut' && id !== 'point')
      return faults.every(
        (other) =>
          !checksOf(other.finding).some((rule) => rule in MOVES && !isBorneOut(other, rule)),
      );
    const isOdd = (roll: (typeof seen)[number]) => {
      const alike = seen.filter(({ said }) => said === roll.said);
      return (
        alike.some(({ due }) => due !== roll.due) &&
        seen.some(({ due, said }) => due === roll.due && said !== roll.said)
      );
    };
    return near.some(isOdd);
  }

  const all = runs;
  return (id) => {
    if (all.length === 0) return skip('No game could be read in what it printed.');
    const isStatistic = STATISTICS.some((name) => name === id);
    const carries = faults.some(({ finding }) => finding.code === 'CARRIED_OVER');
    const isReplay = ({ play, finding }: (typeof faults)[number]) =>
      finding.line >
      screen(play.steps.slice(0, play.sessions[1]?.opening[0]?.step)).split('\n').length;
    const found = faults.filter(
      (each) => checksOf(each.finding).includes(id) && !(isStatistic && carries && isReplay(each)),
    );
    const [first] = found
      .filter((each) => isBorneOut(each, id))
      .sort((a, b) => a.finding.line - b.finding.line);
    if (first) {
      const { message, expected = '', actual = '', line } = first.finding;
      const { counterexample, ...verdict } = fail(message, first.play, { expected, actual });
      const rolls = first.rolls
        .filter((roll) => roll.line <= line)
        .map(({ faces, total }) => faces ?? total)
        .filter(isRoll)
        .map((roll) => facesOf(roll));
      const output = abridged(first.text.split('\n').slice(0, line).join('\n'));
      return {
        ...verdict,
        ...(counterexample && { counterexample: { ...counterexample, rolls, output } }),
      };
    }
    if (found[0])
      return skip(
        `Its words suggest a fault, which nothing else shows: ${found[0].finding.message}`,
      );
    if (id === 'dice') {
      const unfair = reportOn(all.map(({ text }) => text).join('\n'), strict, false)?.findings.find(
        ({ code }) => code === 'UNFAIR_DICE',
      );
      const { play } = all[0] as (typeof all)[number];
      if (unfair && faults.every((each) => isBorneOut(each, 'balance')))
        return fail(unfair.message, play, {
          expected: 'two fair dice',
          actual: unfair.actual ?? '',
          rolls: 0,
        });
      return !unfair && seen.length >= ENOUGH_ROLLS
        ? PASS
        : skip('Too few of its rolls could be read to test them.');
    }
    const missing = (id === 'comeOut' || id === 'point') && unseen(MOVES[id]);
    if (missing) return skip(`Not every roll came up in ${all.length} runs on its own dice.`);
    const subjects: readonly CheckId[] = id === 'reset' ? STATISTICS : [id];
    const isRead = all.some(({ report }) => {
      const isLeftOut = report.findings.some(
        (finding) =>
          (finding.code === 'CUT_OFF' && isStatistic) ||
          (finding.code === 'NOT_CHECKED' && checksOf(finding).includes(id)),
      );
      return (
        !isLeftOut &&
        (id !== 'reset' || report.sessions > 1) &&
        [...report.shown].some((shown) => subjects.includes(shown))
      );
    });
    return isRead ? PASS : skip('It cannot be seen in what it prints on its own dice.');
  };
}
