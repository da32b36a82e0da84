import * as z from 'zod/mini';
import { invalid } from '../../core/errors.js';
import { fields, parse } from '../../core/schema.js';
import type { TablePlayerAction } from '../actions.js';
import { currencyOf } from '../currency.js';
import { attempt } from '../reducer.js';
import { playerAt, readPlayer, readTable } from '../state.js';
import type { Table } from '../table.js';
import { actionsOf } from './actions.js';
import { callsOf } from './grammar.js';
import { ask, Question } from './question.js';
import { tokensOf } from './tokens.js';

/** The actions that a call comes to, or what a dealer would say back. */
export type ParsedCall =
  | { readonly ok: true; readonly actions: TablePlayerAction[] }
  | { readonly ok: false; readonly message: string };

const LONGEST_CALL = 200;

/** How `parseCall` reads amounts. */
export interface CallOptions {
  /** What the table's amounts count. In cents, "$12" is an amount of 1200. Default: dollars. */
  readonly unit?: 'dollars' | 'cents' | undefined;
}

const optionsSchema = fields({ unit: z.optional(z.enum(['dollars', 'cents'])) });

/**
 * Reads bets as people call them, such as "$12 six and eight" or "press the 6, hardways off". It
 * changes nothing: the table accepts or rejects each action.
 * @throws `CrapsError` `INVALID_ARGUMENT` if no such player is at the table. No text makes it throw.
 */
export function parseCall(
  text: string,
  table: Table,
  player: string,
  options: CallOptions = {},
): ParsedCall {
  if (typeof text !== 'string') throw invalid('INVALID_ARGUMENT', 'text', 'a string', text);
  const { unit } = parse(optionsSchema, options, 'INVALID_ARGUMENT', 'options');
  const money = currencyOf(unit === 'cents' ? 100 : 1);
  table = readTable(table);
  const { id } = readPlayer(table, player);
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
