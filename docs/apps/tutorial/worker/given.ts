// The correct functions that an exercise provides. A wrong call is told in the tutorial's words.
import { comeOut, pointRoll, type RollInput, type Total, totalOf } from 'simcraps';
import { describe } from './reader-code.ts';

function readTotal(roll: unknown, need: string): Total {
  try {
    return totalOf(roll as RollInput);
  } catch {
    throw new TypeError(`${need}, but got ${describe(roll)}`);
  }
}

export const GIVEN = {
  comeOut: (total: unknown) =>
    comeOut(readTotal(total, 'comeOut needs a total from 2 to 12, as in comeOut(point)')).type,

  playGame(nextRoll: unknown): boolean {
    if (typeof nextRoll !== 'function') {
      const need = 'playGame needs the function nextRoll itself, as in playGame(nextRoll)';
      throw new TypeError(`${need}, but got ${describe(nextRoll)}`);
    }
    const roll = () =>
      readTotal((nextRoll as () => unknown)(), 'playGame needs two faces from its nextRoll');
    const first = comeOut(roll());
    if (first.type !== 'pointSet') return first.type === 'natural';
    for (;;) {
      const { type } = pointRoll(first.point, roll());
      if (type !== 'noDecision') return type === 'pointMade';
    }
  },
};
