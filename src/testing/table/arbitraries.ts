import * as fc from 'fast-check';
import { MAX_AMOUNT } from '../../core/money.js';
import { sumOf } from '../../core/roll.js';
import type { TableAction } from '../../table/actions.js';
import { KINDS } from '../../table/bets/index.js';
import type { HouseRulesInput } from '../../table/house-rules.js';
import { houseRulesSchema, readRules } from '../../table/rules-schema.js';
import { AFTER_WIN, toBet } from '../../table/spot.js';
import type { Bet, Instructions, Spot } from '../../table/spot.js';
import { between, rollArbitrary, weighted } from '../arbitraries.js';
import { readBetOptions, readTableOptions } from './options.js';
import type { BetArbitraryOptions, TableArbitraryOptions } from './options.js';

/** An object with about a third of these fields. */
function someOf(fields: Record<string, fc.Arbitrary<unknown>>): fc.Arbitrary<object> {
  const entries = Object.entries(fields).map(([key, value]) =>
    weighted<object>([2, fc.constant({})], [1, value.map((chosen) => ({ [key]: chosen }))]),
  );
  return fc.tuple(...entries).map((parts) => parts.reduce((all, part) => ({ ...all, ...part })));
}

/** An object with the shape of `defaults`, in which some of the leaves have a `value`. */
function someLeaves(defaults: object, value: fc.Arbitrary<unknown>): fc.Arbitrary<object> {
  const fields = Object.entries(defaults).map(([key, inner]: [string, unknown]) => {
    const isGroup = typeof inner === 'object' && inner !== null && !Array.isArray(inner);
    return [key, isGroup ? someLeaves(inner, value) : value] as const;
  });
  return someOf(Object.fromEntries(fields));
}

/**
 * Valid house rules, in which any rule may differ from its default, but for those in `rules`. None
 * of the `kinds` that are given is in `notOffered`. It shrinks towards `rules`.
 */
export function houseRulesArbitrary(options?: BetArbitraryOptions): fc.Arbitrary<HouseRulesInput> {
  const { kinds } = readBetOptions(options);
  const spare = options?.kinds ? KINDS.filter((kind) => !kinds.includes(kind)) : [...KINDS];
  const standard = readRules();
  const limits = fc
    .tuple(between(1, 25), between(0, 500))
    .map(([min, span]) => ({ min, max: min + span }));
  const payout = fc.oneof(between(1, 40), fc.tuple(between(1, 40), between(1, 6)));
  const multiples = fc.oneof(between(0, 10), someLeaves(standard.odds, between(0, 10)));
  return someOf({
    variant: fc.constant('crapless'),
    limits,
    propLimits: limits,
    odds: multiples,
    layOdds: multiples,
    barred: fc.constant(2),
    vigPercent: between(0, 100),
    vigOnWin: fc.constant(true),
    vigRounding: fc.constantFrom('down', 'up'),
    field: someLeaves(standard.field, payout),
    pays: someLeaves(standard.pays, payout),
    worksOnComeOut: someLeaves(standard.worksOnComeOut, fc.boolean()),
    maxPayout: between(1, 200),
    notOffered: fc.subarray(spare, { maxLength: Math.min(3, spare.length) }),
  })
    .map((drawn) => ({ ...drawn, ...options?.rules }))
    .filter((rules) => houseRulesSchema.safeParse(rules).success);
}

/** Each kind is as likely as the next, however many spots it has. */
function spotArbitrary(spots: readonly Spot[]): fc.Arbitrary<Spot> {
  const kinds = [...new Set(spots.map(({ kind }) => kind))];
  const ofKind = (kind: string) => fc.constantFrom(...spots.filter((spot) => spot.kind === kind));
  return fc.noBias(fc.oneof(...kinds.map(ofKind)));
}

export function chipsArbitrary(): fc.Arbitrary<number> {
  return weighted([12, between(1, 60)], [3, between(1, 1000)], [1, between(1, MAX_AMOUNT)]);
}

export function instructionsArbitrary(): fc.Arbitrary<Instructions> {
  const working = fc.record({ working: fc.boolean(), always: fc.boolean() });
  const afterWin = fc.record({ afterWin: fc.noBias(fc.constantFrom(...AFTER_WIN)) });
  const rarely = (some: fc.Arbitrary<Instructions>, odds: number) =>
    weighted<Instructions>([odds, fc.constant({})], [1, some]);
  return fc
    .tuple(rarely(working, 4), rarely(afterWin, 2))
    .map((parts) => ({ ...parts[0], ...parts[1] }));
}

/** A well-formed bet. Whether a table takes it depends on its limits and the moment. */
export function betArbitrary(options?: BetArbitraryOptions): fc.Arbitrary<Bet> {
  return betOnOneOf(readBetOptions(options).spots);
}

function betOnOneOf(spots: readonly Spot[]): fc.Arbitrary<Bet> {
  return fc
    .tuple(spotArbitrary(spots), chipsArbitrary(), instructionsArbitrary())
    .map(([spot, amount, instructions]) => toBet(spot, amount, instructions));
}

/** A well-formed action of any type. A table may reject it, but never calls it malformed. */
export function tableActionArbitrary(options?: TableArbitraryOptions): fc.Arbitrary<TableAction> {
  const { ids, spots } = readTableOptions(options);
  const player = fc.constantFrom(...ids);
  const spot = spotArbitrary(spots).map((chosen) => ({ ...chosen }));
  const typo = fc.constantFrom(0, -10, 1.5, NaN, Infinity, MAX_AMOUNT + 1);
  const amount = weighted([5, chipsArbitrary()], [1, typo]);
  const anyAmount = fc.tuple(spot, amount).map(([chosen, chips]) => toBet(chosen, chips));
  const action = (type: TableAction['type'], fields: Record<string, fc.Arbitrary<unknown>>) =>
    fc.record(fields).map((values) => ({ type, ...values }) as TableAction);
  return weighted<TableAction>(
    [3, fc.constant({ type: 'roll' })],
    [3, action('roll', { roll: fc.oneof(rollArbitrary(), rollArbitrary().map(sumOf)) })],
    [8, action('bet', { player, bet: fc.oneof(betOnOneOf(spots), anyAmount) })],
    [2, action('takeDown', { player, bet: fc.oneof(spot, anyAmount) })],
    [1, action('setWorking', { player, bet: spot, working: fc.boolean(), always: fc.boolean() })],
    [2, action('join', { player, rail: amount })],
    [1, action('buyIn', { player, amount })],
    [1, action('leave', { player, forfeit: fc.boolean() })],
  );
}
