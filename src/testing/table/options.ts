import * as z from 'zod/mini';
import { arrayOf, fields, parse, requirements, stringSchema } from '../../core/schema.js';
import type { HouseRulesInput } from '../../table/house-rules.js';
import { readRules } from '../../table/rules-schema.js';
import type { BetKind, Spot } from '../../table/spot.js';
import { kindsSchema, nothingToBet, spotsIn } from '../../verify/table/scope.js';

/** Which bets an arbitrary makes. */
export interface BetArbitraryOptions {
  /** The kinds of bet, by default all. Odds stand behind the other kinds in the list. */
  readonly kinds?: readonly BetKind[] | undefined;
  /** The rules of the one house to play at. By default any house may come. */
  readonly rules?: HouseRulesInput | undefined;
}

/** Which bets an arbitrary makes, and for whom. */
export interface TableArbitraryOptions extends BetArbitraryOptions {
  /** The ids of your players, in seating order. By default "ann", "bob" and "cy". */
  readonly players?: readonly string[] | undefined;
}

const betFields = { kinds: kindsSchema, rules: z.optional(z.unknown()) };

const tableSchema = fields({
  ...betFields,
  players: z._default(arrayOf(stringSchema), ['ann', 'bob', 'cy']),
}).check(
  requirements<{ players: string[] }>(({ players }) => [
    ['players', players.length > 0, 'at least one id'],
    ['players', new Set(players).size === players.length, 'ids that all differ'],
  ]),
);

/** The spots of the house, or without one, those of both variants. */
function spotsOf({ kinds, rules }: { kinds: readonly BetKind[]; rules?: unknown }): Spot[] {
  const houses = rules === undefined ? [{}, { variant: 'crapless' }] : [rules];
  const spots = houses.flatMap((house) => spotsIn({ kinds, rules: readRules(house) }));
  if (spots.length === 0) throw nothingToBet(kinds);
  return spots;
}

export function readBetOptions(options: BetArbitraryOptions = {}) {
  const read = parse(fields(betFields), options, 'INVALID_ARGUMENT', 'options');
  return { kinds: read.kinds, spots: spotsOf(read) };
}

export function readTableOptions(options: TableArbitraryOptions = {}) {
  const read = parse(tableSchema, options, 'INVALID_ARGUMENT', 'options');
  return { ids: read.players, kinds: read.kinds, spots: spotsOf(read) };
}
