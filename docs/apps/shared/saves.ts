import { Table } from 'simcraps/table';
import * as z from 'zod/mini';

const saveSchema = z.object({ state: z.object({ table: z.string() }) });

/** The game in a save of `<craps-table>`, or null if it is damaged or is none that one person can play. */
export function gameIn(save: string | null): Table | null {
  try {
    const table = Table.restore(saveSchema.parse(JSON.parse(save ?? '')).state.table);
    return table.dice && table.players.length === 1 ? table : null;
  } catch {
    return null;
  }
}
