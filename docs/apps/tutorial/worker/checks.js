// Hands the reader's functions to simcraps/testing.
import { comeOut, pointRoll, scriptedDice, Simulation } from 'simcraps';
import { verifyGame, verifyImplementation, verifyRules } from 'simcraps/testing';
import { EndlessLoop, resetTurns } from './loop-guard.js';
import { explainThrown, lineOf, listenTo, load, printed } from './reader-code.js';

const STATISTICS = `gamesPlayed gamesWon gamesLost maxRolls naturals craps
  maxWinStreak maxLossStreak maxBalance maxBalanceGame`.split(/\s+/);

/** A verifier compares only what it is given, and an exercise asks for all of these. */
const pick = (result, names) => Object.fromEntries(names.map((name) => [name, result?.[name]]));

function dealer(rolls) {
  const left = rolls.map((roll) => [...roll]);
  return () => {
    if (left.length === 0) throw 'out of rolls';
    return left.shift();
  };
}

function rightGame(nextRoll) {
  let result = comeOut(nextRoll());
  while (['pointSet', 'noDecision'].includes(result.type)) {
    result = pointRoll(result.point, nextRoll());
  }
  return ['natural', 'pointMade'].includes(result.type);
}

function fold({ start, count }, { balance, bet, rolls }) {
  let stats = start(balance);
  const session = Simulation.create({ balance, bet, dice: scriptedDice(rolls) });
  for (const event of Simulation.stream(session)) {
    stats = count(stats, event);
    if (stats) continue;
    throw new TypeError(`count must return the statistics, for a "${event.type}" event too`);
  }
  return pick(stats, STATISTICS);
}

const session = (verify) => ({
  verify,
  inputOf: (shown) => ({ ...shown, nextRoll: dealer(shown.rolls) }),
  praise: (runs) => `${runs} sessions`,
});

/**
 * `names` are what the reader defines, and `given` what is there already. `play` makes of them the
 * program that `verify` takes, and `inputOf` makes its argument from a counterexample.
 */
const EXERCISES = {
  'first-roll': {
    names: ['comeOut'],
    play: (own, total) => own.comeOut(total),
    verify: (program) => verifyRules({ comeOut: program }),
    inputOf: ({ total }) => total,
    praise: (runs) => `all ${runs} totals`,
  },
  game: {
    names: ['playGame'],
    given: { comeOut: (total) => comeOut(total).type },
    play: (own, nextRoll) => own.playGame(nextRoll),
    verify: verifyGame,
    inputOf: ({ rolls }) => dealer(rolls),
    praise: (runs) => `${runs} games`,
  },
  session: {
    names: ['playSession'],
    given: { playGame: rightGame },
    play: (own, input) => pick(own.playSession(input), ['bets', 'balances']),
    ...session(verifyImplementation),
  },
  fold: {
    names: ['start', 'count'],
    play: fold,
    ...session((program) => verifyImplementation(program, { strict: true })),
  },
};

/** The outcome of one exercise. A wrong answer's has the `play` that shows it. */
export async function check({ step, code }, pulse) {
  const { names, given, play, verify, inputOf, praise } = EXERCISES[step];
  Object.assign(self, given);
  const { own, problem } = load(code, names);
  if (problem) return { ...problem, printed };
  const program = (input) => {
    pulse();
    resetTurns();
    return play(own, input);
  };

  const verdict = await verify(program);
  if (verdict.ok) {
    const advice = `It agrees with the engine on ${praise(verdict.runs.toLocaleString('en-US'))}.`;
    return { ok: true, title: 'Right', advice, printed };
  }
  const { counterexample, message } = verdict;
  const { total, rolls = [total], balance, bet } = counterexample;
  const outcome = { title: 'Not yet', message, printed, play: { rolls, balance, bet } };
  // Once more, for what the code logs and the line on which it throws.
  try {
    listenTo(() => program(inputOf(counterexample)));
  } catch (error) {
    if (error instanceof EndlessLoop) return { ...outcome, message: '', ...explainThrown(error) };
    if (lineOf(error)) return { ...outcome, ...explainThrown(error), message };
  }
  return outcome;
}
