import { scriptedDice, seededDice } from '../../../../src/entries/index.ts';
import { traceStrategy } from '../../../../src/entries/strategy.ts';
import { betOn, spotOf } from '../../../../src/table/spot.ts';
import { Table } from '../../../../src/table/table.ts';
import { strategyOf } from './entry.js';

const PLAYER = 'player';

export const takeDowns = (bets) =>
  bets.map((bet) => ({ type: 'takeDown', player: PLAYER, bet: spotOf(bet) }));

/**
 * One session of a comparison, for `<craps-table>`: a table with its rolls, and a strategy that
 * repeats its moves. The entry's own would know nothing of the stop, and bet on past it.
 * Whatever is on the layout after the last roll is still to be taken down.
 */
export function replayOf(entry, { rail, unit, rules, stop, seed }, session) {
  const dice = seededDice(seed, session);
  const steps = [...traceStrategy(strategyOf(entry, unit), { rail, rules, stop, dice })];
  const rolls = steps.map(({ roll }) => roll);

  function strategy(_, player, at = 0) {
    // After the stop, a winner that the dealer puts up again comes straight down.
    const extra = at > 0 ? player.bets.filter((bet) => !betOn(steps[at - 1], bet)) : [];
    return { actions: [...takeDowns(extra), ...(steps[at]?.actions ?? [])], memory: at + 1 };
  }
  const table = Table.create({ players: [{ id: PLAYER, rail }], rules, dice: scriptedDice(rolls) });
  return { table, strategy, rolls: rolls.length };
}
