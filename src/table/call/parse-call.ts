import { invalid } from '../../core/errors.js';
import { refuseOptions } from '../../core/options.js';
import type { TablePlayerAction } from '../actions.js';
import { attempt } from '../reducer.js';
import { playerAt, readPlayer, readTable } from '../state.js';
import type { Table } from '../table.js';
import { actionsOf } from './actions.js';
import { callsOf } from './grammar.js';
import { ask, Question, type Currency } from './question.js';
import { tokensOf } from './tokens.js';

/** The actions that a call comes to, or what a dealer would say back. */
export type ParsedCall =
  | { readonly ok: true; readonly actions: TablePlayerAction[] }
  | { readonly ok: false; readonly message: string };

const LONGEST_CALL = 200;

const DOLLARS: Currency = { perDollar: 1, exact: (amount) => `$${amount.toLocaleString('en-US')}` };

/**
 * Reads bets as people call them, such as "$12 six and eight" or "press the 6, hardways off". A
 * dollar is one chip. It changes nothing: the table accepts or rejects each action.
 * @throws `CrapsError` `INVALID_ARGUMENT` if no such player is at the table. No text makes it throw.
 */
export function parseCall(text: string, table: Table, player: string): ParsedCall {
  refuseOptions('parseCall', arguments, 3);
  if (typeof text !== 'string') throw invalid('INVALID_ARGUMENT', 'text', 'a string', text);
  table = readTable(table);
  return hearCall(text, table, readPlayer(table, player).id, DOLLARS);
}

/** `parseCall` for a table whose chips may be cents. */
export function hearCall(text: string, table: Table, id: string, money: Currency): ParsedCall {
  try {
    if (text.length > LONGEST_CALL || text.normalize('NFKC').length > LONGEST_CALL) {
      ask(`A call has at most ${LONGEST_CALL} characters.`);
    }
    const calls = callsOf(tokensOf(text));
    if (calls.slice(0, -1).some(({ verb }) => verb === 'end'))
      ask('Call your bets before you roll or leave.');
    const wins = table.events.flatMap((event) =>
      event.type === 'betWon' && event.player === id ? [event] : [],
    );
    const actions = calls.flatMap((call, at) => {
      // After another call, "it" may as well be the bet of that call.
      if (at > 0 && call.items.length === 0 && !/repeat|end/.test(call.verb)) ask('Which bet?');
      const player = playerAt(table, id) ?? ask('You are not at the table.');
      const own = actionsOf({ call, table, player, money, wins });
      if (call.verb !== 'end') table = own.reduce(attempt, table);
      return own;
    });
    return { ok: true, actions };
  } catch (error) {
    if (error instanceof Question) return { ok: false, message: error.message };
    throw error;
  }
}
