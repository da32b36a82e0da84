// Skips through known moves for as long as nothing comes up: no short rail, no rejection, and no
// chance that a stop rule holds. Every such roll is left to the table, so no rule stands twice.
import { isSpent, rollCheckedDice } from '../core/dice.js';
import type { Total } from '../core/roll.js';
import type { HouseRules } from '../table/house-rules.js';
import { memoryOf, partsOf, type Part, type PartsMemory } from './parts.js';
import { DEEP_RAIL, numberOfSpot, Positions, type Move, type Position } from './positions.js';
import type { Seat } from './seat.js';

/** For all the parts of a strategy, which is about 30 MB at most. The common ones are met first. */
const MOST_POSITIONS = 20_000;

/** The stop rules, with the two of money as what the player must stay between. */
export type Bounds = Readonly<Record<'maxRolls' | 'maxShooters' | 'least' | 'most', number>>;

/** Under the rules that each strategy last played by. */
const known = new WeakMap<readonly Part[], readonly Positions[]>();

export function positionsOf(strategy: object, rules: HouseRules): readonly Positions[] | null {
  const parts = partsOf(strategy);
  if (!parts) return null;
  const last = known.get(parts);
  const lastRules = last?.[0]?.rules;
  if (last && (lastRules === rules || JSON.stringify(lastRules) === JSON.stringify(rules)))
    return last;
  const fresh = parts.map((part) => new Positions(part, rules, MOST_POSITIONS / parts.length));
  known.set(parts, fresh);
  return fresh;
}

/** Takes a seat whose bets are up some rolls further, to where they are up again. */
export function skipAhead(seat: Seat, parts: readonly Positions[], bounds: Bounds): void {
  const { table, player } = seat;
  let { dice, rolls, wagered } = seat;
  let { rail } = player;
  let { shooter, handRolls, lastTotal } = table;
  const { min } = table.rules.limits;
  if (dice === null || rail < min) return;
  const here = parts.map((positions, at) => {
    const bets = player.bets.filter((bet) => positions.part.owns(bet));
    return positions.at(table.point, bets, (seat.memory as PartsMemory)?.progress?.[at] ?? null);
  });
  if (!here.every((position) => position !== null)) return;

  // Bets stand in the order in which they were made, which positions leave out.
  const madeAt: number[] = [];
  let clock = 0;
  for (const bet of player.bets) madeAt[numberOfSpot(bet)] = clock++;
  let worth = seat.worthWith(player.bets);
  const moves: Move[] = [];

  rolling: while (rolls + 1 < bounds.maxRolls && !isSpent(dice) && worth + wagered < DEEP_RAIL) {
    const thrown = rollCheckedDice(dice);
    const first = thrown.roll[0];
    const second = thrown.roll[1];
    let dip = 0;
    let net = 0;
    for (let at = 0; at < parts.length; at++) {
      const from = here[at] as Position;
      if (thrown.totalOnly && from.readsFaces) break rolling;
      const move = (parts[at] as Positions).move(from, 6 * first + second - 7);
      if (move.to === null || move.effect.rejection !== null) break rolling;
      dip += move.effect.dip;
      net += move.effect.net;
      moves[at] = move;
    }
    const { isSevenOut } = (moves[0] as Move).effect;
    if (rail - dip < min || worth + net <= bounds.least || worth + net >= bounds.most) break;
    if (isSevenOut && shooter >= bounds.maxShooters) break;

    for (let at = 0; at < parts.length; at++) {
      const { to, effect } = moves[at] as Move;
      here[at] = to as Position;
      rail += effect.railChange;
      wagered += effect.wagered;
      for (const arrival of effect.arrivals) {
        madeAt[arrival[0]] = arrival[1] === null ? clock++ : (madeAt[arrival[1]] as number);
      }
    }
    dice = thrown.dice;
    rolls++;
    worth += net;
    if (isSevenOut) shooter++;
    handRolls = isSevenOut ? 0 : handRolls + 1;
    lastTotal = (first + second) as Total;
  }
  if (rolls === seat.rolls) return;

  const bets = here.flatMap((position) => position.bets);
  bets.sort((a, b) => (madeAt[numberOfSpot(a)] as number) - (madeAt[numberOfSpot(b)] as number));
  const { point } = here[0] as Position;
  const { rules, events } = table;
  const { id } = player;
  seat.table = {
    rules,
    players: [{ id, rail, bets }],
    point,
    shooter,
    shooterId: id,
    handRolls,
    lastTotal,
    dice: null,
    events,
  };
  seat.memory = memoryOf(
    here.map(({ progress }) => progress),
    shooter,
  );
  seat.dice = dice;
  seat.rolls = rolls;
  seat.wagered = wagered;
}
