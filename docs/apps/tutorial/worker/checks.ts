// Hands the reader's functions to simcraps/testing.
import { type RollInput, scriptedDice, Simulation, totalOf } from 'simcraps';
import type { OwnGameResult, OwnSimulationResult, Verdict } from 'simcraps/testing';
import { verifyGame, verifyImplementation, verifyRules } from 'simcraps/testing';
import { whole } from '../../shared/numbers.ts';
import type { Outcome, Play } from '../outcome.ts';
import { GIVEN } from './given.ts';
import { EndlessLoop, resetTurns } from './loop-guard.ts';
import { judgeCode, linesOf, problemOf, type Program } from './reader-code.ts';
import { lineOf, LOOPS } from './tree.ts';

const STATISTICS = `gamesPlayed gamesWon gamesLost maxRolls naturals craps
  maxWinStreak maxLossStreak maxBalance maxBalanceGame`.split(/\s+/);

type Own = ReturnType<Program['start']>;
type Input = Partial<Play> & { readonly nextRoll?: () => RollInput };

interface Exercise {
  /** What the reader defines. */
  readonly names: readonly string[];
  readonly given?: keyof typeof GIVEN;
  /** Calls the reader's functions for one case. */
  readonly play: (own: Own, input: Input) => unknown;
  readonly verify: (play: (input: Input) => unknown) => Promise<Verdict<Play>>;
  readonly praise: (runs: string) => string;
  /** What is said of a line that rolls once play is over, and of the loop around it. */
  readonly overrun?: { readonly inLoop: string; readonly outside: string };
}

/** A verifier compares only what it is given, and an exercise asks for all of these. */
const pick = (result: unknown, names: readonly string[]) =>
  Object.fromEntries(
    names.map((name) => [name, (Object(result) as Record<string, unknown>)[name]]),
  );

const verifySessions =
  (strict: boolean): Exercise['verify'] =>
  (play) =>
    verifyImplementation((input) => play(input) as OwnSimulationResult, { strict });

const EXERCISES = {
  'first-roll': {
    names: ['comeOut'],
    play: (own, { rolls = [] }) => own('comeOut')(rolls[0]),
    verify(play) {
      const verdict = verifyRules({ comeOut: (total) => play({ rolls: [total] }) as never });
      if (verdict.ok) return Promise.resolve(verdict);
      const counterexample = { rolls: [verdict.counterexample.total] };
      return Promise.resolve({ ...verdict, counterexample });
    },
    praise: (runs) => `all ${runs} totals`,
  },
  game: {
    names: ['playGame'],
    given: 'comeOut',
    play: (own, { nextRoll }) => own('playGame')(nextRoll),
    verify: (play) => verifyGame((nextRoll) => play({ nextRoll }) as OwnGameResult),
    praise: (runs) => `${runs} games`,
    overrun: {
      inLoop:
        'must not take a turn after that roll: look at its condition, and at what comes before it.',
      outside:
        'Each call throws the dice anew, so store a total to use it twice, and return as soon as the game is decided.',
    },
  },
  session: {
    names: ['playSession'],
    given: 'playGame',
    play: (own, input) => pick(own('playSession')(input), ['bets', 'balances']),
    verify: verifySessions(false),
    praise: (runs) => `${runs} sessions`,
    overrun: {
      inLoop:
        'must play one game a turn, take each lost stake off the balance, and stop when that is 0.',
      outside: 'Each call of playGame plays a new game, so call it only in the loop.',
    },
  },
  fold: {
    names: ['start', 'count'],
    play: fold,
    verify: verifySessions(true),
    praise: (runs) => `${runs} sessions`,
  },
} satisfies Record<string, Exercise>;

export type Step = keyof typeof EXERCISES;

function fold(own: Own, { balance = 0, bet = 0, rolls = [] }: Input) {
  let stats = own('start')(balance);
  if (!stats) throw new TypeError('start must return the first statistics');
  const session = Simulation.create({ balance, bet, dice: scriptedDice(rolls) });
  for (const event of Simulation.stream(session)) {
    stats = own('count')(stats, event);
    if (stats) continue;
    throw new TypeError(`count must return the statistics, for a "${event.type}" event too`);
  }
  return pick(stats, STATISTICS);
}

class OutOfRolls extends Error {}

function dealer(rolls: Play['rolls']): () => RollInput {
  const left = structuredClone([...rolls]);
  return () => {
    const roll = left.shift();
    if (roll === undefined) throw new OutOfRolls();
    return roll;
  };
}

/** The outcome of one exercise. A wrong answer's has the `play` that shows it. */
export function check({ step, code }: { step: Step; code: string }, pulse: () => void) {
  const exercise: Exercise = EXERCISES[step];
  const { names, given, verify, praise } = exercise;
  return judgeCode(code, names, given ? [given] : [], async (program) => {
    const own = program.listenTo(() => program.start(GIVEN));
    const play = (input: Input) => {
      pulse();
      resetTurns();
      return exercise.play(own, input);
    };

    const verdict = await verify(play);
    if (verdict.ok) {
      const advice = `It agrees with the engine on ${praise(whole(verdict.runs))}.`;
      return { ok: true, title: 'Right', advice };
    }
    const { counterexample, message } = verdict;
    const outcome = { title: 'Not yet', message, play: counterexample };
    // Once more, for what the code logs and the line on which it throws.
    try {
      await program.listenTo(() =>
        play({ ...counterexample, nextRoll: dealer(counterexample.rolls) }),
      );
      return outcome;
    } catch (error) {
      if (error instanceof OutOfRolls) return withOverrun(outcome, error, program, exercise);
      if (error instanceof EndlessLoop) return { ...problemOf(error), play: counterexample };
      return linesOf(error).length > 0 ? { ...outcome, ...problemOf(error), message } : outcome;
    }
  });
}

/** Says which line asked for a roll too many, unless the verifier has found an earlier fault. */
function withOverrun(
  outcome: Outcome & { message: string; play: Play },
  error: OutOfRolls,
  { tree }: Program,
  { overrun }: Exercise,
): Outcome {
  const line = linesOf(error).at(-1);
  if (!line || !overrun || !outcome.message.includes('too many rolls')) return outcome;
  const { rolls, balance } = outcome.play;
  const ending = balance
    ? 'the money is gone'
    : `the ${totalOf(rolls.at(-1) ?? 0)} has ended the game`;
  const loop = tree
    .all(...LOOPS)
    .find((node) => lineOf(node) <= line && line <= (node.loc?.end.line ?? 0));
  const cure = loop ? `The loop on line ${lineOf(loop)} ${overrun.inLoop}` : overrun.outside;
  return { ...outcome, line, advice: `Line ${line} rolls again after ${ending}. ${cure}` };
}
