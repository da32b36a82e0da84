import { expect } from 'vitest';
import { scriptedDice } from '../../src/entries/index.js';
import { playStrategy } from '../../src/entries/strategy.js';
import { Table } from '../../src/entries/table.js';
import { deepFreeze } from '../support/values.js';

export const START = 1000;

/** `TABLE_EFFORT=20` makes the random tests of the table twenty times as long. */
export const EFFORT = Number(process.env.TABLE_EFFORT ?? 1);

export const open = (rules, rail = START) =>
  Table.create({ players: [{ id: 'ann', rail }], rules });

/** "place 6", "odds come 6" or "hop 2-5" as a spot. */
export function spot(text) {
  const [kind, ...words] = text.split(' ');
  if (kind === 'hop') return { kind, faces: words[0].split('-').map(Number) };
  if (kind === 'odds') return { kind, on: words[0], number: Number(words[1]) };
  return words.length > 0 ? { kind, number: Number(words[0]) } : { kind };
}

/**
 * One of Ann's actions, in short: a roll is "7" or "3-4", a bet "place 6 $12" with an optional
 * "on" or "off", a take-down "down place 6" with an optional amount; also "off place 6", "leave".
 */
export function action(text) {
  const player = 'ann';
  if (/^\d/.test(text)) {
    return { type: 'roll', roll: text.includes('-') ? text.split('-').map(Number) : Number(text) };
  }
  if (text === 'leave') return { type: 'leave', player };
  const [, verb, name, amount, state] =
    /^(?:(down|on|off) )?(.+?)(?: \$(\S+))?(?: (on|off))?$/.exec(text);
  const bet = {
    ...spot(name),
    ...(amount && { amount: Number(amount) }),
    ...(state && { working: state === 'on' }),
  };
  if (verb === 'down') return { type: 'takeDown', player, bet };
  if (verb) return { type: 'setWorking', player, bet, working: verb === 'on' };
  return { type: 'bet', player, bet };
}

/** Plays actions parted by "; ", none of which may be rejected. */
export function play(script, table = open()) {
  for (const step of script.split('; ').filter(Boolean)) {
    table = Table.reduce(deepFreeze(table), deepFreeze(action(step)));
    expect(table.events[0].message, step).toBeUndefined();
  }
  return table;
}

export const staked = ({ players }) => players[0].bets.reduce((sum, bet) => sum + bet.amount, 0);

/** What a strategy does between the rolls of a script, written as a script. It ignores the rest. */
export function transcript(strategy, script, options) {
  const rolls = script.split('; ').filter((step) => /^\d/.test(step));
  const steps = [];
  const onEvent = ({ type, bet, total, working, code }) => {
    const name = bet && [bet.kind, bet.on, bet.number].filter(Boolean).join(' ');
    if (type === 'rolled') steps.push(total);
    if (type === 'betPlaced') steps.push(`${name} $${bet.amount}`);
    if (type === 'betTakenDown') steps.push(`down ${name} $${bet.amount}`);
    if (type === 'workingSet') steps.push(`${working ? 'on' : 'off'} ${name}`);
    if (type === 'rejected') steps.push(code);
  };
  const dice = scriptedDice(rolls.map(Number));
  playStrategy(strategy, { rail: START, dice, onEvent, ...options });
  return steps.join('; ').replace(/; OUT_OF_DICE.*/, '');
}
