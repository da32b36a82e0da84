import { Table } from 'simcraps/table';

/** The game in a save of `<craps-table>`, or null if it is damaged or is none that one person can play. */
export function gameIn(save) {
  try {
    const table = Table.restore(JSON.parse(save).state.table);
    return table.dice && table.players.length === 1 ? table : null;
  } catch {
    return null;
  }
}
