import type { Program, Run } from '../../program.js';
import { trueEnding } from '../read/caught-crash.js';
import { printed } from '../read/text.js';
import type { Script, Visit } from '../script.js';
import type { Dealer } from './dealer.js';
import type { Habits, Played } from './played.js';
import { ScriptOperator } from './script-operator.js';

/** A run, with what the operator made of it. */
export interface Dialogue extends Run {
  readonly script: Script;
  readonly sessions: readonly [Played, ...Played[]];
  readonly wentOn: boolean;
}

export async function play(
  program: Program,
  script: Script,
  habits: Habits,
  dealerFor: (visit: Visit) => Dealer,
): Promise<Dialogue> {
  const operator = new ScriptOperator(script, habits, dealerFor);
  const run = await program.run(operator);
  const [steps, ending] = [run.steps, trueEnding(run)];
  operator.notePlay(printed(steps.slice(steps.findLastIndex(({ type }) => type === 'answer'))));
  return {
    steps,
    ending,
    script,
    sessions: operator.sessions as [Played],
    wentOn: operator.wentOn,
  };
}

/** The step after the last of the questions that open a session. */
export function startOfPlay({ asked, from }: Played): number {
  const last = asked.findLast(
    ({ topic, inPlay }) => !inPlay && topic !== 'aside' && topic !== 'guess',
  );
  return last ? last.step + 1 : from;
}
