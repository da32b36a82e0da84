import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, rmdirSync, writeFileSync } from 'node:fs';
import { seededDice } from 'simcraps';
import { narrateTable, parseCall, Table } from 'simcraps/table';

function load(file) {
  if (existsSync(file)) return Table.restore(readFileSync(file, 'utf8'));
  return Table.create({ players: [], dice: seededDice(randomUUID()) });
}

/** By way of another file, so that a crash cannot leave half a table. */
function save(file, table) {
  writeFileSync(`${file}.new`, Table.save(table));
  renameSync(`${file}.new`, file);
}

/** The dealer's answer to a player's message. A lock keeps two processes from saving at once. */
export function reply(file, player, message) {
  const lock = `${file}.lock`;
  try {
    mkdirSync(lock);
  } catch (error) {
    if (error.code !== 'EEXIST') throw error;
    return `The dealer is busy, so say it again. If this lasts, delete ${lock}.`;
  }
  try {
    return answer(file, player, message);
  } finally {
    rmdirSync(lock);
  }
}

/** A call that is refused saves nothing. */
function answer(file, player, message) {
  let table = load(file);
  const lines = [];
  const play = (action) => {
    table = Table.reduce(table, action);
    lines.push(...narrateTable(table.events));
  };
  if (!table.players.some(({ id }) => id === player)) play({ type: 'join', player, rail: 500 });

  const call = parseCall(message, table, player);
  if (!call.ok) return call.message;
  for (const action of call.actions) {
    if (action.type === 'roll' && player !== table.shooterId) {
      return `${table.shooterId ?? 'Nobody'} has the dice.`;
    }
    const refusal = Table.check(table, action);
    if (refusal) return refusal.message;
    play(action);
  }
  save(file, table);
  return lines.join('\n') || 'Your bets stay as they are.';
}
