// A bet that is left off has no action to carry the news, and a combinator may sit inside a user's
// function. So what a turn fits is noted aside, for whoever asked for that turn.
import type { AdjustmentCount } from './session-types.js';

export type Adjustment = Pick<AdjustmentCount, 'code' | 'message'>;

let noted: Adjustment[] | null = null;

export function noteAdjustment(code: Adjustment['code'], message: string): void {
  noted?.push({ code, message });
}

/** Takes a turn, and tells which of its bets were fitted. */
export function withAdjustments<Turn>(takeTurn: () => Turn): [Turn, readonly Adjustment[]] {
  const outer = noted;
  noted = [];
  try {
    return [takeTurn(), noted];
  } finally {
    noted = outer;
  }
}
