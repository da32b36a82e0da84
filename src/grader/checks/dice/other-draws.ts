// A program may also draw for a message or an animation, which must not use up the loaded dice.
import { casesToTry } from '../../../cases/random.js';
import type { Program, Step } from '../../program.js';
import { commonest, showsPairs } from './sightings.js';
import type { Sample } from './survey.js';
import { WRONG_BOUNDS } from './wrong-dice.js';

type Bound = number | null;

const MOST_IN_A_ROW = 20_000;

/**
 * The program without its draws of other bounds than its dice have, and its survey. It is left as
 * it is unless that makes each two draws a printed roll.
 */
export async function withOnlyDice(
  program: Program,
  look: (program: Program) => Promise<Sample[]>,
): Promise<[Program, Sample[]]> {
  const samples = await look(program);
  const bounds = samples.flatMap(({ draws }) => draws.map(({ bound }) => bound));
  const usual = commonest(bounds);
  if (usual !== 6 && usual !== null) return [program, samples];
  const isOther = (bound: Bound) => bound !== usual && !WRONG_BOUNDS.includes(bound ?? 0);
  // Always the same message is the easiest to read, but a loop may want one that differs.
  const bare = hiding(program, isOther, (inARow) => (0.08 + 0.618 * inARow) % 1);
  if (samples.every(showsPairs)) return [bounds.some(isOther) ? program : bare, samples];
  const others = bounds.some(isOther) ? await look(bare) : samples;
  return others.every(showsPairs) ? [bare, others] : [program, samples];
}

/** The program on fair, seeded dice, to be judged from what it prints. */
export function withOwnDice(program: Program, seed: number | string): Program {
  const chance = casesToTry([], (draw) => draw(2 ** 30) / 2 ** 30, { seed, runs: Infinity });
  const next = () => chance.next().value as number;
  return { ...hiding(program, () => true, next), dice: 'own' };
}

/** The operator neither answers the hidden draws nor finds them among the steps. */
function hiding(
  program: Program,
  isHidden: (bound: Bound) => boolean,
  fractionFor: (inARow: number) => number,
): Program {
  return {
    dice: program.dice,
    async run(operator) {
      const shown: Step[] = [];
      let [seen, inARow] = [0, 0];
      function catchUp(steps: readonly Step[]): Step[] {
        for (const step of steps.slice(seen)) {
          const last = shown.at(-1);
          if (step.type === 'output' && last?.type === 'output')
            shown.splice(-1, 1, { ...last, text: last.text + step.text });
          else if (step.type !== 'draw' || !isHidden(step.bound)) shown.push(step);
        }
        [seen, inARow] = [steps.length, 0];
        return shown;
      }
      const { steps, ending } = await program.run({
        answer: (steps) => operator.answer(catchUp(steps)),
        draw(steps, bound) {
          if (!isHidden(bound)) return operator.draw(catchUp(steps), bound);
          return inARow < MOST_IN_A_ROW ? fractionFor(inARow++) : null;
        },
      });
      return { steps: catchUp(steps), ending };
    },
  };
}
