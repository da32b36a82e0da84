import * as z from 'zod/mini';
import { diceSchema } from '../core/dice-schema.js';
import { TOTALS, type Total } from '../core/roll.js';
import { decide } from '../core/rules.js';
import { arrayOf, fields, oneOf, requirements, stringSchema } from '../core/schema.js';
import { wholeNumber, type Requirement } from '../core/schema.js';
import { layoutBetSchema } from './bet-schema.js';
import { isAfterSeven } from './bets/definition.js';
import { definitionOf } from './bets/index.js';
import { tableEventSchema, tablePointSchema } from './event-schema.js';
import { pointAfter, pointsOf } from './points.js';
import { houseRulesSchema } from './rules-schema.js';
import { betOn, isOffered, spotName, type LayoutBet } from './spot.js';
import { shooterFrom, type Player, type TableState } from './state.js';

export function distinctIds(players: readonly { readonly id: string }[]): Requirement[] {
  const seen = new Set<string>();
  return players.map(({ id }, index) => [
    `players.${index}.id`,
    !seen.has(id) && Boolean(seen.add(id)),
    'different from every other id',
  ]);
}

const within = (outer: string, all: Requirement[]) =>
  all.map(([path, ...rest]): Requirement => [`${outer}.${path}`, ...rest]);

/** What the fields of a table must be to each other, as they are after any play. */
function tableRequirements(table: TableState): Requirement[] {
  const { rules, players, point, shooter, handRolls, lastTotal, events } = table;
  const isNew = shooter === 1 && handRolls === 0;
  const isInOrder = events.every(({ seq }, index) => seq - index === events[0]?.seq);
  return [
    ['point', point === null || pointsOf(rules).includes(point), `a point in ${rules.variant}`],
    ['point', point === null || !isAfterSeven(table), 'null after a 7, and before any roll'],
    ['lastTotal', (lastTotal === null) === isNew, 'null exactly when nobody has rolled'],
    ['handRolls', handRolls > 0 || isAfterSeven(table), 'above 0 unless a 7 came last'],
    ['point', handRolls !== 1 || point === firstPoint(table), "what the shooter's one roll set"],
    ...distinctIds(players),
    ['shooterId', shooterFits(table), 'the id of a player, unless nobody has money or a bet'],
    ...players.flatMap((player, seat) =>
      player.bets.flatMap((bet, index) =>
        within(`players.${seat}.bets.${index}`, betRequirements(table, player, bet)),
      ),
    ),
    ['players', hitsAgree(table), 'agreed on the hits of each spot'],
    ['events', isInOrder, 'numbered in order'],
    ['events', railsFitEvents(table) && rollFitsEvents(table), 'the events that led to this state'],
  ];
}

export function shooterFits({ players, shooterId }: TableState): boolean {
  if (shooterId === null) return shooterFrom(players, 0) === null;
  return players.some(({ id }) => id === shooterId);
}

function firstPoint({ rules, lastTotal }: TableState) {
  return lastTotal && pointAfter(decide(pointsOf(rules), null, lastTotal), null, lastTotal);
}

function betRequirements(table: TableState, player: Player, bet: LayoutBet): Requirement[] {
  const { rules } = table;
  if (!isOffered(bet, rules)) return [['kind', false, 'a bet that these rules offer']];
  const definition = definitionOf(bet);
  const { min, max } = definition.limits(rules, bet, player);
  const { amount, working, always, afterWin, hits, faces: [low = 0, high = 0] = [] } = bet;
  const hitsFit = !hits || (hits.length > 0 && isAmong(hits, definition.collects?.(rules)));
  return [
    ['kind', betOn(player, bet) === bet, 'on a spot that the player holds only once'],
    ['kind', max > 0, 'behind a flat bet'],
    ['amount', amount >= min && amount <= max, `from ${min} to ${max}`],
    ['faces', low <= high, 'in rising order'],
    ['working', working === undefined || 'worksOnComeOut' in definition, 'absent'],
    ['always', always === undefined || working !== undefined, 'absent'],
    ['afterWin', afterWin === undefined || !definition.alwaysComesDown, 'absent'],
    ['hits', hitsFit, 'totals that this bet collects, in rising order'],
    ['kind', definition.canStand?.(bet, table, player) ?? true, 'a bet that these rolls leave'],
  ];
}

/** Whether `all` holds each of `some`, as often and in the same order. */
function isAmong(some: readonly Total[], all: readonly Total[] = []): boolean {
  let next = 0;
  for (const total of all) if (total === some[next]) next++;
  return next === some.length;
}

/** All bets on one spot that collect totals were made between the same two rolls. */
function hitsAgree({ players }: TableState): boolean {
  const bets = players.flatMap((player) => player.bets);
  const hitsBySpot = new Map(bets.map((bet) => [spotName(bet), String(bet.hits)]));
  return bets.every((bet) => hitsBySpot.get(spotName(bet)) === String(bet.hits));
}

function railsFitEvents({ players, events }: TableState): boolean {
  const rails = new Map(players.map(({ id, rail }) => [id, rail]));
  const told = new Map<string, number | undefined>();
  for (const event of events) {
    if ('rail' in event) told.set(event.player, event.rail);
    else if (event.type === 'left') told.set(event.player, undefined);
  }
  return [...told].every(([id, rail]) => rails.get(id) === rail);
}

function rollFitsEvents({ rules, point, lastTotal, events: [first] }: TableState): boolean {
  if (first?.type === 'started') return lastTotal === null;
  if (first?.type !== 'rolled') return true;
  const decision = decide(pointsOf(rules), first.point, first.total);
  return first.total === lastTotal && point === pointAfter(decision, first.point, first.total);
}

export const tableSchema: z.ZodMiniType<TableState> = fields({
  rules: houseRulesSchema,
  players: arrayOf(
    fields({ id: stringSchema, rail: wholeNumber(0), bets: arrayOf(layoutBetSchema) }),
  ),
  point: tablePointSchema,
  shooter: wholeNumber(1),
  shooterId: z.nullable(stringSchema),
  handRolls: wholeNumber(0),
  lastTotal: oneOf([...TOTALS, null]),
  dice: diceSchema,
  events: arrayOf(tableEventSchema),
}).check(requirements<TableState>(tableRequirements));
