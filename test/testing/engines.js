import { readFileSync } from 'node:fs';
import { URL } from 'node:url';

const sourceOf = (name) =>
  readFileSync(new URL(`../../docs/examples/verify/${name}.js`, import.meta.url), 'utf8');

/** The manual's engine, with each `[old, new]` piece of its source replaced. */
export function planted(...edits) {
  let source = sourceOf('engine') + sourceOf('adapter');
  for (const [old, replacement] of edits) {
    if (!source.includes(old)) throw new Error(`The engine has no ${old}`);
    source = source.replace(old, replacement);
  }
  return new Function(`${source.replace(/^import .*|^export /gm, '')}; return play;`)();
}

/** Our own table as somebody's engine. `Table` may be the built one, or that of the sources. */
export const tableEngine =
  (Table, rules) =>
  ({ rail, steps }) => {
    let table = Table.create({ players: [{ id: 'ann', rail }], rules });
    return steps.map(({ bets, roll }) => {
      for (const bet of bets) {
        table = Table.reduce(table, { type: 'bet', player: 'ann', bet });
        if (table.events[0].type === 'rejected') throw new Error(table.events[0].message);
      }
      table = Table.reduce(table, { type: 'roll', roll });
      const [player] = table.players;
      return player.bets.reduce((sum, { amount }) => sum + amount, player.rail);
    });
  };
