// Skips through known moves for as long as nothing comes up: no rejection, and no chance that a
// stop rule holds. Every such roll is left to the table, so no rule stands twice.
import type { Dice } from '../core/dice.js';
import { diceAfter, NO_ROLL, readerOf } from '../core/roll-reader.js';
import { rollAt, sumOf } from '../core/roll.js';
import type { HouseRules } from '../table/house-rules.js';
import { spotName, type LayoutBet } from '../table/spot.js';
import { withPlayer } from '../table/state.js';
import { costOfAll } from '../table/vig.js';
import { DEEP_RAIL, type Position } from './effect.js';
import { checkHouse } from './house-check.js';
import { memoryOf, partsOf, type Part, type PartsMemory } from './parts.js';
import { destinationOf, Figure, Layout, Positions, type Move } from './positions.js';
import { tally, type Seat } from './seat.js';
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

/** Takes a session's first turn, unless the rail or the table has a say in it. Whether it did. */
export function skipOpening(seat: Seat, positions: Positions): boolean {
  const { table, player } = seat;
  checkHouse(seat.strategy, table.rules);
  const bets: LayoutBet[] = [];
  const progress = [];
  let { rail } = player;
  for (const part of positions.parts.keys()) {
    const move = positions.opening(part);
    if (positions.needOf(move) > rail || rail < table.rules.limits.min) return false;
    const { made, spent } = positions.effectOf(move);
    const reached = positions.at(destinationOf(move));
    for (const name of made) bets.push(...reached.bets.filter((bet) => spotName(bet) === name));
    progress.push(reached.progress);
    rail -= spent;
  }
  seat.table = withPlayer(table, { id: player.id, rail, bets }, table.events);
  seat.memory = memoryOf(progress, table.shooter);
  seat.lowestRail = Math.min(seat.lowestRail, rail);
  return true;
}

/** Takes a seat whose bets are up some rolls further, to where they are up again. */
export function skipAhead(seat: Seat, positions: Positions, bounds: Bounds): void {
  const { table, player, dice } = seat;
  const start = positions.parts.map((each, part) => {
    const bets = player.bets.filter((bet) => each.owns(bet));
    const progress = (seat.memory as PartsMemory)?.progress?.[part] ?? null;
    return { part, point: table.point, bets, progress };
  });
  const trail = new Trail(positions, start);
  if (dice === null || !trail.hasKnownStart) return;

  const { rolls, lastRoll, worth, wagered, shooter, handRolls } = skip(seat, trail, bounds);
  if (rolls === 0) return;

  const reached = trail.positionsAfter(rolls);
  const bets = trail.betsAfter(rolls, player.bets);
  const { id } = player;
  seat.table = {
    rules: table.rules,
    players: [{ id, rail: worth - costOfAll(bets, table.rules), bets }],
    point: (reached[0] as Position).point,
    shooter,
    shooterId: id,
    handRolls,
    lastTotal: sumOf(rollAt(lastRoll)),
    dice: null,
    events: table.events,
  };
  seat.memory = memoryOf(trail.progressAfter(rolls), shooter);
  seat.dice = diceAfter(dice, rolls);
  seat.rolls += rolls;
  seat.wagered = wagered;
}

/** Writes the moves into the trail, and returns the counts. */
function skip(seat: Seat, trail: Trail, { maxRolls, maxShooters, least, most }: Bounds) {
  const { positions, width, moves: made } = trail;
  const reader = readerOf(seat.dice as Dice);
  const mostRolls = Math.min(maxRolls - seat.rolls - 1, trail.mostRolls);
  const hasTallies = positions.parts.some((part) => part.hasTallies);
  let { moves, figures } = positions;
  let { wagered } = seat;
  let { shooter, handRolls } = seat.table;
  let worth = seat.worthWith(seat.player.bets);
  let rolls = 0;
  let lastRoll = NO_ROLL;
  let roll = reader.next();

  while (rolls < mostRolls && roll !== NO_ROLL && worth + wagered < DEEP_RAIL) {
    let net = 0;
    let need = 0;
    let staked = 0;
    let first = 0;
    for (let at = rolls * width, end = at + width; at < end; at++) {
      const from = destinationOf(made[at] as Move);
      const move = hasTallies
        ? trail.knownMove(at - rolls * width, from, roll)
        : (moves[from * Layout.MovesPerPosition + roll] as Move);
      made[at + width] = move;
      first = (move >>> Layout.PositionBits) * Layout.FiguresPerEffect;
      net += figures[first + Figure.Net] as number;
      need += figures[first + Figure.Need] as number;
      staked += figures[first + Figure.Wagered] as number;
    }
    const isSevenOut = figures[first + Figure.SevenOuts] === 1;
    if (reader.wasTotalOnly && trail.readsFacesAfter(rolls)) break;
    if (need > worth) {
      const hasLearnt = trail.learnMoves(rolls, roll);
      if (!hasLearnt && !trail.fitToMoney(rolls, roll, worth)) break;
      ({ moves, figures } = positions);
      if (hasLearnt) continue;
    }
    if (worth + net <= least || worth + net >= most) break;
    if (isSevenOut && shooter >= maxShooters) break;
    if (worth - need < seat.lowestRail) {
      const lowest = trail.lowestRail(rolls, worth);
      if (lowest === null) break;
      seat.lowestRail = Math.min(seat.lowestRail, lowest);
    }

    if (need > worth) countAdjustments(seat, trail, rolls + 1);
    worth += net;
    wagered += staked;
    if (isSevenOut) shooter++;
    handRolls = isSevenOut ? 0 : handRolls + 1;
    rolls++;
    if (hasTallies) trail.addUp(rolls);
    lastRoll = roll;
    roll = reader.next();
  }
  return { rolls, lastRoll, worth, wagered, shooter, handRolls };
}

/** Those of the turn after a skipped roll, which belong to the roll that comes next. */
function countAdjustments(seat: Seat, trail: Trail, roll: number): void {
  for (let part = 0; part < trail.width; part++) {
    for (const each of trail.adjustmentsAfter(roll, part)) {
      tally(seat.adjustments, each, seat.rolls + roll + 1);
    }
  }
}
