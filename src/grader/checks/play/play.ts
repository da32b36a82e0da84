import type { Program, Run } from '../../program.js';
import { trueEnding } from '../read/caught-crash.js';
import { printed } from '../read/text.js';
import type { Script, Visit } from '../script.js';
import type { Dealer } from './dealer.js';
import type { Habits, Played } from './played.js';
import { Player } from './player.js';

/** A run, with what the player made of it. */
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
  const player = new Player(script, habits, dealerFor);
  const run = await program.run(player);
  const [steps, ending] = [run.steps, trueEnding(run)];
  player.notePlay(printed(steps.slice(steps.findLastIndex(({ type }) => type === 'answer'))));
  return { steps, ending, script, sessions: player.sessions as [Played], wentOn: player.wentOn };
}

/** The step after the last of the questions that open a session. */
export function startOfPlay({ asked, from }: Played): number {
  const last = asked.findLast(
    ({ topic, inPlay }) => !inPlay && topic !== 'aside' && topic !== 'guess',
  );
  return last ? last.step + 1 : from;
}
