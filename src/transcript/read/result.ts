import { isWin, type Outcome } from '../../core/rules.js';
import type { StatementOf } from '../statement.js';
import { has, is, type Token } from './tokens.js';

/** How a line says that the game ended, if it does. */
export function readResult(tokens: readonly Token[]): StatementOf<'result'> | null {
  const at = tokens.findIndex(
    (token, index) =>
      is(token, 'win', 'lose') &&
      !is(tokens[index + 1], 'streak') &&
      // "Balance after the loss: 200"
      !(is(tokens[index + 1], ':') && has(tokens.slice(Math.max(0, index - 4), index), 'balance')),
  );
  if (at >= 0) {
    const won = is(tokens[at], 'win') !== is(tokens[at - 1], 'house');
    const outcome = outcomeIn(tokens) ?? (won && has(tokens, 'point') ? 'pointMade' : null);
    return { type: 'result', won, outcome };
  }
  // With no "win" or "lose", only a bare cry such as "Craps!" is a result.
  const outcome = outcomeIn(tokens);
  if (outcome === null) return null;
  const cry = tokens.findIndex((token) => is(token, 'natural', 'craps', 'out', 'made'));
  const start = tokens.findLastIndex((token, index) => index < cry && is(token, 'stop', ','));
  const end = tokens.findIndex((token, index) => index > cry && is(token, 'stop', ','));
  const clause = tokens.slice(start + 1, end < 0 ? undefined : end);
  if (has(clause, 'unknown', 'during', 'play', 'game')) return null;
  return { type: 'result', won: isWin(outcome), outcome };
}

function outcomeIn(tokens: readonly Token[]): Outcome | null {
  const out = tokens.findIndex(({ kind }) => kind === 'out');
  const before = tokens[out - 1];
  if (is(before, 'crap') || before?.value === 7) return 'sevenOut';
  // People say "craps out" and "crapped out" of either loss.
  if (is(before, 'craps', 'crapped')) return null;
  if (has(tokens, 'natural')) return 'natural';
  if (has(tokens, 'craps')) return 'craps';
  return has(tokens, 'point') && has(tokens, 'made') && !has(tokens, 'lose') ? 'pointMade' : null;
}
