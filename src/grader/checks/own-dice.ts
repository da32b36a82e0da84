// A program that rolls its own dice can only be watched. The transcript checker reads its rolls, but
// what it finds is a fault only where the program's own lines bear it out.
import { CrapsError } from '../../core/errors.js';
import { facesOf, isRoll, TOTALS, type Total } from '../../core/roll.js';
import { decide, isWin, POINTS } from '../../core/rules.js';
import { judgeTranscript, type FiledReport } from '../../transcript/check-transcript.js';
import type { Filed } from '../../transcript/judge/findings.js';
import { topicOf } from '../../transcript/read/questions.js';
import { readTranscript } from '../../transcript/read/reader.js';
import { createTokenizer } from '../../transcript/read/tokens.js';
import type { FindingCode } from '../../transcript/report.js';
import { isStatistic, type CheckId } from '../assignment.js';
import type { Program, Step } from '../program.js';
import type { Setup } from './setup.js';
import { hasBroken, type Play } from './play.js';
import { answersIn, linesIn, screen, shapeOf } from './screen.js';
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
    const due = isOn ? 'on' : isWin(ruled);
    return { ...roll, move, due, shape: shapes[0], said: shapes.slice(0, 2).join() };
  });
}

const MOVES = {
  comeOut: TOTALS.map((total) => `null ${total}`),
  point: [
    ...POINTS.flatMap((point) => [`${point} ${point}`, `${point} 7`]),
    ...TOTALS.flatMap((total) => (total === 7 ? [] : `then ${total}`)),
  ],
};

/** A session may print thousands of games, and its start nearly always tells. */
const showsRoll = (text: string) =>
  rollsIn(text.slice(0, 2000)).length > 0 || (text.length > 2000 && rollsIn(text).length > 0);

/** The program, with two draws before each stretch of output that shows a roll. */
export function asIfLoaded(program: Program): Program {
  return {
    dice: 'own',
    async run(operator) {
      const shown: Step[] = [];
      let seen = 0;
      function catchUp(steps: readonly Step[]): boolean {
        return steps.slice(seen, (seen = steps.length)).every((step) => {
          const draws = step.type === 'output' && showsRoll(step.text) ? ['a', 'b'] : [];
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
      const isWhole = catchUp(run.steps) || hasBroken(run);
      return { ...run, steps: shown, ending: isWhole ? run.ending : { type: 'stopped' } };
    },
  };
}

/** No experiment can be repeated on such dice, so here the words of a question tell its role. */
export function readRoles({ dialogue }: Solution, plays: readonly Play[]): void {
  const tokenize = createTokenizer();
  const { opening, turns } = plays[0] as Play;
  for (const { key, prompt, answer } of opening) {
    const topic = topicOf(tokenize(linesIn(prompt).findLast(shapeOf) ?? ''));
    const forNumber = topic === 'balance' ? 'money' : topic === 'bet' && 'bet';
    const role = answer === NAME ? 'name' : Number(answer) && forNumber;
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

/** One run, as the transcript checker reads it. */
interface Reading {
  readonly play: Play;
  readonly text: string;
  readonly report: FiledReport;
  readonly rolls: ReturnType<typeof rollsIn>;
}

/** What the words of a run suggest. */
type Suspicion = Reading & { readonly finding: Filed };

const haveAllCome = (moves: readonly string[], readings: readonly Reading[]) =>
  moves.every((move) => readings.some(({ rolls }) => rolls.some((roll) => roll.move === move)));

/** Plays until every roll has come. */
async function readRuns({ solution, exercise, strict, bet }: Setup): Promise<Reading[]> {
  const readings: Reading[] = [];
  const isOnce = exercise.bet === 'once';
  const plan = { games: [], then: [solution.craps], mostRolls: 39, bet };
  const replies = [solution.dialogue.answerFor('replay') ?? []].flat();
  const start = performance.now();
  for (let run = 0, rolls = 0; run < MOST.runs && performance.now() - start < MOST.ms; run++) {
    // One win takes half a bet back to exactly the whole of it.
    const little = run % 2 === 0 ? bet + (bet >> 1) : 2 * bet + run;
    const next = { ...plan, money: 2 * bet };
    const play = await solution.play({ ...plan, money: isOnce ? little : 1000, replies, next });
    const text = screen(play.steps);
    const report = reportOn(text, strict, true);
    if (!report) break;
    const reading = { play, text, report, rolls: rollsIn(text) };
    readings.push(reading);
    rolls += reading.rolls.length;
    const isEnough = rolls >= ENOUGH_ROLLS && (!isOnce || run >= MOST.sessions);
    if (isEnough && haveAllCome([...MOVES.comeOut, ...MOVES.point], readings)) break;
  }
  return readings;
}

/** Watches many runs, and returns what they say of a check. */
export async function watch(setup: Setup): Promise<(id: CheckId) => Verdict> {
  const readings = await readRuns(setup);
  const [sample] = readings;
  if (!sample) return () => skip('No game could be read in what it printed.');
  const seen = readings.flatMap(({ rolls }) => rolls);
  const suspicions = readings.flatMap((reading) =>
    reading.report.findings
      .filter(({ severity }) => severity === 'fault')
      .map((finding) => ({ ...reading, finding })),
  );
  const carries = suspicions.some(({ finding }) => finding.code === 'CARRIED_OVER');

  /** Two rolls that the rules decide differently print the same, or a usual roll's line shows no roll. */
  function isBorneOut({ finding, rolls }: Suspicion, id: CheckId): boolean {
    const near = rolls.filter(({ line }) => line <= finding.line).slice(-2);
    if (id === 'dice')
      return seen.filter(({ shape }) => shape === near.at(-1)?.shape).length > seen.length / 3;
    if (!isRule(id)) return areGamesRead;
    return near.some(
      (roll) =>
        seen.some(({ due, said }) => due !== roll.due && said === roll.said) &&
        seen.some(({ due, said }) => due === roll.due && said !== roll.said),
    );
  }
  const areGamesRead: boolean = suspicions.every((each) =>
    checksOf(each.finding).every((id) => !isRule(id) || isBorneOut(each, id)),
  );

  function fairness(play: Play): Verdict {
    const whole = reportOn(readings.map(({ text }) => text).join('\n'), setup.strict, false);
    const unfair = whole?.findings.find(({ code }) => code === 'UNFAIR_DICE');
    if (!unfair && seen.length >= ENOUGH_ROLLS) return PASS;
    if (!unfair || !areGamesRead) return skip('Too few of its rolls could be read to test them.');
    const { message, actual = '' } = unfair;
    return fail(message, play, { expected: 'two fair dice', actual, rolls: 0 });
  }

  return (id) => {
    const found = suspicions.filter(
      (each) =>
        checksOf(each.finding).includes(id) && !(isStatistic(id) && carries && isInReplay(each)),
    );
    const [first] = found
      .filter((each) => isBorneOut(each, id))
      .sort((a, b) => a.finding.line - b.finding.line);
    if (first) return faultOf(first);
    if (found[0])
      return skip(
        `Its words suggest a fault, which nothing else shows: ${found[0].finding.message}`,
      );
    if (id === 'dice') return fairness(sample.play);
    if (isRule(id) && !haveAllCome(MOVES[id], readings))
      return skip(`Not every roll came up in ${readings.length} runs on its own dice.`);
    return readings.some(({ report }) => shows(report, id))
      ? PASS
      : skip('It cannot be seen in what it prints on its own dice.');
  };
}

const isRule = (id: CheckId) => id === 'comeOut' || id === 'point';

const isInReplay = ({ play, finding }: Suspicion) =>
  finding.line > screen(play.steps.slice(0, play.replays[0]?.opening[0]?.step)).split('\n').length;

function shows({ findings, sessions, shown }: FiledReport, id: CheckId): boolean {
  const isLeftOut = findings.some(
    (finding) =>
      (finding.code === 'CUT_OFF' && isStatistic(id)) ||
      (finding.code === 'NOT_CHECKED' && checksOf(finding).includes(id)),
  );
  const subjects = [...shown];
  if (id === 'reset') return sessions > 1 && subjects.some(isStatistic);
  return !isLeftOut && subjects.some((subject) => subject === id);
}

/** The run as far as the line of the finding, with the rolls that it printed. */
function faultOf({ play, text, rolls, finding }: Suspicion): Verdict {
  const { message, expected = '', actual = '', line } = finding;
  const totals = rolls
    .filter((roll) => roll.line <= line)
    .map(({ faces, total }) => faces ?? total);
  const counterexample = {
    answers: answersIn(play.steps),
    rolls: totals.filter(isRoll).map((roll) => facesOf(roll)),
    expected,
    actual,
    output: abridged(text.split('\n').slice(0, line).join('\n')),
  };
  return { status: 'fail', message, counterexample };
}
