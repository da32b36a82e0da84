import { seededDice } from 'simcraps';
import { combine, comeBets, defineStrategy, keepBets, playStrategy } from 'simcraps/strategy';
import { strategies, strategyChances, takeOdds } from 'simcraps/strategy';
import { compareSpeed, report } from './measure.js';

const builtIn = (name) => strategies[name].create(10);

const start = performance.now();
strategyChances(builtIn('three-point-molly'));
const seconds = (performance.now() - start) / 1000;
report({
  name: 'The exact worth of Three Point Molly',
  result: `${seconds.toFixed(2)} s`,
  target: 'within 5 s',
  met: seconds < 5,
});

let session = 0;

const sessionsOf = (strategy) => () => {
  const dice = seededDice('bench', session++);
  const result = playStrategy(strategy, { rail: 1000, dice, stop: { maxRolls: 1000 } });
  return result.rolls + result.extraRolls;
};

const hardways = defineStrategy({ pass: 10, hardway: { across: [1, 2, 4] } });
const combined = combine(takeOdds(), keepBets([{ kind: 'pass', amount: 10 }]), comeBets(10, 2));

const WITH_NEW_WORDS = {
  'Press and collect across, to a cap': {
    place: { across: '1 unit' },
    'on win': ['press', 'collect', 'repeat'],
    'max bet': '8 units',
    'at the cap': 'regress',
  },
  'A count of totals, and ladders in a stage': {
    stages: [{ lasts: '2 4s' }, { place: { inside: ['1 unit', '2 units', '3 units'] } }],
  },
  'Bets that follow the game, and odds by number': {
    pass: 10,
    come: 10,
    'max come bets': 2,
    odds: { '6 and 8': '2.5x', outside: '$20' },
    hardway: { point: 1 },
    place: { sister: '1 unit' },
    'not on come numbers': true,
  },
  'Down when the hand is ahead': {
    when: 'point on',
    place: { inside: '1 unit' },
    'on hand ahead': { by: 50, then: 'stop' },
  },
};

/** Three Point Molly with triple odds, as somebody would write it with no help. */
function byHand({ point }, { id, rail, bets }) {
  const actions = [];
  const bet = (wanted) => {
    if (wanted.amount > rail) return;
    rail -= wanted.amount;
    actions.push({ type: 'bet', player: id, bet: wanted });
  };
  let comeBets = 0;
  for (const { kind, number } of bets) {
    if (kind === 'odds') continue;
    if (kind === 'come') comeBets++;
    if (bets.some((odds) => odds.on === kind && odds.number === number)) continue;
    bet({ kind: 'odds', on: kind, number, amount: 30 });
  }
  if (point === null) bet({ kind: 'pass', amount: 10 });
  else if (comeBets < 2) bet({ kind: 'come', amount: 10 });
  return actions;
}

for (const [name, strategy, target] of [
  ['Three Point Molly, as a definition', builtIn('three-point-molly'), 0.2],
  ['Six come bets', builtIn('come-6'), 0.2],
  ["Fibonacci's progression", builtIn('fibonacci'), 0.2],
  ['Double tap: six progressions side by side', builtIn('double-tap'), 0.2],
  ['Pass, and a progression on each hardway', hardways, 0.2],
  ['The 5-count', builtIn('five-count'), 0.2],
  ['A power press', builtIn('power-press'), 0.2],
  ["Oscar's Grind", builtIn('oscars-grind'), 0.2],
  ...Object.entries(WITH_NEW_WORDS).map(([name, file]) => [name, defineStrategy(file), 0.2]),
  ['Molly from the combinators', combined, 0.04],
  // Nothing can be known of a function, so every action goes through the table.
  ['Molly as a function of its own', byHand],
  ['The combinators inside a function', (...turn) => combined(...turn)],
]) {
  await compareSpeed({ name, target, work: sessionsOf(strategy) });
}
