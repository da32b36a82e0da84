import { rollDice, seededDice } from '../../src/entries/index.js';

const RIGHT = {
  roll: (die) => die(6) + die(6),
  comeOut: (total) => ([7, 11].includes(total) ? 'natural' : [2, 3, 12].includes(total) && 'craps'),
  pointRoll: (point, total) => (total === point ? 'pointMade' : total === 7 && 'sevenOut'),
  nextBet: ({ base, balance }) => Math.min(base, balance),
  pay: (bet, won) => (won ? bet : -bet),
  goesOn: (balance) => balance > 0,
};

const RESULTS = {
  natural: 'Natural! You win!',
  craps: 'Craps! You lose.',
  pointMade: 'Rolled the point! You win!',
  sevenOut: 'Crap out! You lose.',
};

/** The output of a solution that shares no rules with the library. `changes` plant its faults. */
export function learnersRun({ seed = 1, start = 1000, base = 100, games = 300, ...changes } = {}) {
  const { roll, comeOut, pointRoll, nextBet, pay, goesOn } = { ...RIGHT, ...changes };
  let dice = seededDice(seed);
  const die = (sides) => {
    for (;;) {
      const thrown = rollDice(dice);
      dice = thrown.dice;
      const index = 6 * thrown.roll[0] + thrown.roll[1] - 7;
      if (index < 36 - (36 % sides)) return (index % sides) + 1;
    }
  };
  const lines = [`Enter your money: ${start}`, `Enter your bet: ${base}`];
  const count = { natural: 0, craps: 0, pointMade: 0, sevenOut: 0 };
  let [balance, bet, played, longest, results, peak] = [start, base, 0, 0, '', [start, 0]];
  while (goesOn(balance) && played < games) {
    played++;
    bet = nextBet({ base, balance, bet });
    const rolls = [roll(die)];
    let outcome = comeOut(rolls[0]);
    while (!outcome) outcome = pointRoll(rolls[0], rolls[rolls.push(roll(die)) - 1]);
    const won = outcome === 'natural' || outcome === 'pointMade';
    balance += pay(bet, won);
    count[outcome]++;
    results += won ? 'w' : 'l';
    longest = Math.max(longest, rolls.length);
    if (balance > peak[0]) peak = [balance, played];
    lines.push(`Bo bets $${bet}`, ...rolls.map((total) => `Rolled a ${total}`));
    lines.push(RESULTS[outcome], `Bo's balance: $${balance}`);
  }
  const streak = (other) => Math.max(...results.split(other).map((run) => run.length));
  return [
    ...lines,
    'Statistics',
    `Games played: ${played}`,
    `Games won: ${count.natural + count.pointMade}`,
    `Games lost: ${count.craps + count.sevenOut}`,
    `Maximum rolls in a single game: ${longest}`,
    `Natural count: ${count.natural}`,
    `Craps count: ${count.craps}`,
    `Maximum winning streak: ${streak('l')}`,
    `Maximum losing streak: ${streak('w')}`,
    `Maximum balance: ${peak[0]} during game ${peak[1]}`,
  ].join('\n');
}
