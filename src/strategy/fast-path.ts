// Skips through known moves for as long as nothing comes up: no rejection, and no chance that a
// stop rule holds. Every such roll is left to the table, so no rule stands twice.
import type { Dice } from '../core/dice.js';
import { diceAfter, NO_ROLL, readerOf } from '../core/roll-reader.js';
import { rollAt, sumOf } from '../core/roll.js';
import type { HouseRules } from '../table/house-rules.js';
import { costOfAll } from '../table/vig.js';
import { DEEP_RAIL, type Position } from './effect.js';
import { checkHouse } from './house-check.js';
import { memoryOf, partsOf, type Part } from './parts.js';
import { destinationOf, Figure, Layout, OPENING, Positions, type Move } from './positions.js';
import type { Seat } from './seat.js';
import { Trail } from './trail.js';

/** For all the parts of a strategy. The common ones are met first. */
const MOST_POSITIONS = 20_000;

/** The stop rules, with those of money as what the player's worth must stay between. */
export type Bounds = Readonly<Record<'maxRolls' | 'maxShooters' | 'least' | 'most', number>>;

/** Under the rules that each strategy last played by. */
const known = new WeakMap<readonly Part[], Positions>();

export function positionsOf(strategy: object, rules: HouseRules): Positions | null {
  const parts = partsOf(strategy);
  if (!parts) return null;
  const last = known.get(parts);
  if (last && (last.rules === rules || JSON.stringify(last.rules) === JSON.stringify(rules))) {
    return last;
  }
  const fresh = new Positions(parts, rules, MOST_POSITIONS);
  known.set(parts, fresh);
  return fresh;
}

/** Takes a session's first turn and skips on, unless the table has a say in it. Whether it did. */
export function skipFromStart(seat: Seat, positions: Positions, bounds: Bounds): boolean {
  const { rail } = seat.player;
  checkHouse(seat.strategy, seat.table.rules);
  const trail = new Trail(positions, seat);
  if (rail <= bounds.least || !trail.takeWithCare(1, OPENING, rail, 1)) return false;
  skipAlong(trail, 1, seat, bounds);
  return true;
}

/** Takes a seat whose bets are up some rolls further, to where they are up again. */
export function skipAhead(seat: Seat, positions: Positions, bounds: Bounds): void {
  skipAlong(new Trail(positions, seat), 0, seat, bounds);
}

/** The trail has been taken as far as the row `start`. */
function skipAlong(trail: Trail, start: number, seat: Seat, bounds: Bounds): void {
  const { table, player, dice } = seat;
  const { row, lastRoll, worth, wagered, shooter, handRolls } = skip(trail, start, seat, bounds);
  if (row === 0) return;

  const bets = trail.betsAt(row);
  const { id } = player;
  seat.table = {
    rules: table.rules,
    players: [{ id, rail: worth - costOfAll(bets, table.rules), bets }],
    point: (trail.positionsAt(row)[0] as Position).point,
    shooter,
    shooterId: id,
    handRolls,
    lastTotal: lastRoll === NO_ROLL ? table.lastTotal : sumOf(rollAt(lastRoll)),
    dice: null,
    events: table.events,
  };
  seat.memory = memoryOf(trail.progressAt(row), shooter);
  seat.dice = diceAfter(dice as Dice, row - start);
  seat.rolls += row - start;
  seat.wagered = wagered;
}

/** Writes the moves into the trail, and returns the counts. */
function skip(trail: Trail, start: number, seat: Seat, bounds: Bounds) {
  const { maxRolls, maxShooters, least, most } = bounds;
  const { positions, width, moves: made } = trail;
  const reader = readerOf(seat.dice as Dice);
  const rollsBefore = seat.rolls - start;
  const lastRow = Math.min(maxRolls - rollsBefore, Math.floor(made.length / width)) - 1;
  let { moves, figures } = positions;
  let { wagered } = seat;
  let { shooter, handRolls } = seat.table;
  let worth = seat.worthWith(seat.player.bets);
  let row = start;
  let lastRoll = NO_ROLL;
  let roll = reader.next();

  while (row < lastRow && roll !== NO_ROLL && worth + wagered < DEEP_RAIL) {
    let net = 0;
    let need = 0;
    let staked = 0;
    let first = 0;
    for (let at = row * width, end = at + width; at < end; at++) {
      const move = moves[destinationOf(made[at] as Move) * Layout.MovesPerPosition + roll] as Move;
      made[at + width] = move;
      first = (move >>> Layout.PositionBits) * Layout.FiguresPerEffect;
      net += figures[first + Figure.Net] as number;
      need += figures[first + Figure.Need] as number;
      staked += figures[first + Figure.Wagered] as number;
    }
    if (Number.isNaN(net)) {
      if (!trail.learn(row + 1, roll)) break;
      ({ moves, figures } = positions);
      continue;
    }
    const isSevenOut = figures[first + Figure.SevenOuts] === 1;
    if (reader.wasTotalOnly && trail.readsFacesAt(row)) break;
    if (worth + net <= least || worth + net >= most) break;
    if (isSevenOut && shooter >= maxShooters) break;
    if (worth - need < seat.lowestRail) {
      if (!trail.takeWithCare(row + 1, roll, worth, rollsBefore + row + 2)) break;
      ({ moves, figures } = positions);
    }

    worth += net;
    wagered += staked;
    if (isSevenOut) shooter++;
    handRolls = isSevenOut ? 0 : handRolls + 1;
    row++;
    lastRoll = roll;
    roll = reader.next();
  }
  return { row, lastRoll, worth, wagered, shooter, handRolls };
}
