import { legalBets, sameSpot, spotOf, Table } from 'simcraps/table';

/** A table in mid-hand where each player has chips on every spot, and a come bet on every number. */
export function coveredTable(ids, dice, amount = 30) {
  const players = ids.map((id) => ({ id, rail: 1000 * amount }));
  let table = Table.create({ players, dice });
  function cover() {
    for (const { id: player, bets } of table.players) {
      const held = (spot) => bets.some((bet) => sameSpot(bet, spot));
      for (const spot of legalBets(table, player).filter((one) => !held(one))) {
        table = Table.reduce(table, { type: 'bet', player, bet: { ...spotOf(spot), amount } });
      }
    }
  }
  for (const roll of [
    [2, 2],
    [2, 3],
    [2, 4],
    [3, 5],
    [4, 5],
    [4, 6],
  ]) {
    cover();
    table = Table.reduce(table, { type: 'roll', roll });
  }
  // The second time is for the odds behind the flat bets of the first.
  cover();
  cover();
  return table;
}
