// Makes a failure as short as a few more runs can.
import { playToRuin } from '../../cases/session.js';
import { shrink, type Shrinker } from '../../cases/shrink.js';
import { sessionShrinker } from '../../cases/shrinkers.js';
import { SHORT } from '../../cases/small.js';
import { isEndless, stepsToShow } from './endless.js';
import type { Exam } from './exam.js';
import type { Script, Visit } from './script.js';
import type { Trial } from './trial.js';
import { counterexampleOf, type Failure, type Settled, type Verdict } from './verdict.js';

export interface Found {
  readonly trial: Trial;
  readonly failure: Failure;
}

/** Runs to spend on a failure that is already short enough to follow, and on one that is not. */
const RUNS = { short: 6, long: 40 };
const SHORTEST = 2;

const dealtIn = ({ sessions }: Trial) => sessions.flatMap(({ dealer }) => dealer.dealt);

export const rollsOf = ({ trial, failure }: Found) =>
  Math.min(dealtIn(trial).length, failure.rolls ?? Infinity);

/** Each session is shrunk in turn, as the verifier shrinks one. */
function* changed(script: Script, others: typeof sessionShrinker.neighbours): Generator<Script> {
  for (const [at, visit] of script.visits.entries()) {
    for (const { balance, bet, games } of others(playToRuin(visit, visit.games))) {
      yield {
        ...script,
        visits: script.visits.with(at, { ...visit, balance, bet, games }) as [Visit],
      };
    }
  }
}

const scriptShrinker: Shrinker<Script> = {
  measure: ({ visits }) => [visits.flatMap(({ games }) => games.flat()).length],
  neighbours: (script) => changed(script, sessionShrinker.neighbours),
  lastResort: (script) => changed(script, sessionShrinker.lastResort),
};

export async function shorten(
  found: Found,
  exam: Exam,
  judge: (trial: Trial) => Promise<Verdict>,
): Promise<Settled> {
  let best = found;
  async function attempt(script: Script) {
    const trial = await exam.try(script);
    const failure = trial && (await judge(trial));
    if (!trial || failure?.status !== 'fail') return null;
    if (rollsOf({ trial, failure }) <= rollsOf(best)) best = { trial, failure };
    return { ...failure, lesson: [failure.message] };
  }
  if (found.failure.hint) await attempt(found.failure.hint);
  const isSlow = isEndless(best.trial.ending);
  if (
    rollsOf(best) > SHORTEST &&
    !(isSlow && rollsOf(best) <= SHORT) &&
    best.trial.script.aim !== 'replay'
  ) {
    const start = { input: best.trial.script, fault: { ...best.failure, lesson: [] } };
    await shrink(start, scriptShrinker, attempt, rollsOf(best) > SHORT ? RUNS.long : RUNS.short);
  }
  return settle(best);
}

export function settle(found: Found): Settled {
  const { trial, failure } = found;
  const [dealt, count] = [dealtIn(trial), rollsOf(found)];
  const rolls = dealt.slice(0, count).map(({ roll }) => roll);
  const end = dealt[count]?.step;
  const detail = end === undefined && 'detail' in trial.ending ? trial.ending.detail : '';
  const counterexample = counterexampleOf(stepsToShow(trial).slice(0, end), rolls, failure, detail);
  return { status: 'fail', message: failure.message, counterexample };
}
