import * as z from 'zod/mini';
import { readDice } from '../core/dice-schema.js';
import type { Dice } from '../core/dice.js';
import { MAX_AMOUNT } from '../core/money.js';
import { refuseOptions } from '../core/options.js';
import { saveFormat } from '../core/save-format.js';
import { arrayOf, fields, parse, requirements, stringSchema, wholeNumber } from '../core/schema.js';
import { readAction } from './action-schema.js';
import type { TableAction } from './actions.js';
import { whyNot } from './check.js';
import type { HouseRulesInput } from './house-rules.js';
import { attempt } from './reducer.js';
import type { Rejection } from './rejection.js';
import { readRules } from './rules-schema.js';
import { distinctIds, tableSchema } from './state-schema.js';
import { MIGRATIONS, newTable, readTable, type TableState } from './state.js';

/** A craps table at one moment. It is plain JSON, and never changes. */
export interface Table extends TableState {}

/** How a table opens. Without dice, each `roll` action brings its own. */
export interface TableOptions {
  /** In seating order, each with an id of their own. There may be none. */
  readonly players: readonly { readonly id: string; readonly rail: number }[];
  readonly dice?: Dice | null | undefined;
  readonly rules?: HouseRulesInput | undefined;
}

const optionsSchema = fields({
  players: arrayOf(fields({ id: stringSchema, rail: wholeNumber(0, MAX_AMOUNT) })),
  dice: z.optional(z.unknown()),
  rules: z.optional(z.unknown()),
}).check(requirements<Pick<TableOptions, 'players'>>(({ players }) => distinctIds(players)));

const saves = saveFormat('simcraps/table', tableSchema, MIGRATIONS);

function reduce(table: Table, action: TableAction): Table {
  return attempt(readTable(table), readAction(action));
}

/** Pure functions on a table. None uses `this`, so each can be passed on alone. */
export const Table = {
  /**
   * A new table, holding a `started` event and a `joined` for each player.
   * @throws `CrapsError` `INVALID_CONFIG` or `INVALID_DICE`
   */
  create: function (options: TableOptions): Table {
    refuseOptions('Table.create', arguments, 1);
    const { players, dice, rules } = parse(optionsSchema, options, 'INVALID_CONFIG', 'options');
    return newTable(players, readRules(rules), readDice(dice ?? null));
  },

  /**
   * The table after one action; for `useReducer`, see `EventLog`. An action that is not allowed now
   * gives one `rejected` event and changes nothing else.
   * @throws `CrapsError` for a malformed action or roll, damaged dice, or `UNSAFE_AMOUNT`.
   */
  reduce,

  /**
   * Why `reduce` would reject an action, or null if it would not.
   * @throws `CrapsError` for a malformed action or roll.
   */
  check: (table: Table, action: TableAction): Rejection | null => {
    const rejection = whyNot(readTable(table), readAction(action));
    return rejection && { ...rejection };
  },

  /** JSON with a format version, which every later release can restore. It includes the dice. */
  save: function (table: Table): string {
    refuseOptions('Table.save', arguments, 1);
    return saves.save({ ...readTable(table), dice: readDice(table.dice ?? null) });
  },

  /**
   * The table in a save, given as text or already parsed.
   * @throws `CrapsError` `INVALID_SAVE` if it is damaged, or holds a state that cannot arise.
   */
  restore: function (saved: unknown): Table {
    refuseOptions('Table.restore', arguments, 1);
    return saves.restore(saved);
  },
} as const;
