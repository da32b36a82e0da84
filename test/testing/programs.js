// Simulations as learners write them: three that are right, and one with faults to switch on.

export const STATISTICS = [
  'gamesPlayed',
  'gamesWon',
  'gamesLost',
  'maxRolls',
  'naturals',
  'craps',
  'maxWinStreak',
  'maxLossStreak',
  'maxBalance',
  'maxBalanceGame',
];

/** The same program, returning only these fields. */
export const returning = (fields, play) => (input) => {
  const result = play(input);
  return Object.fromEntries(fields.map((field) => [field, result[field]]));
};

const RIGHT = {
  total: ([a, b]) => a + b,
  isNatural: (total) => total === 7 || total === 11,
  isCraps: (total) => total === 2 || total === 3 || total === 12,
  makesPoint: (total, point) => total === point,
  sevensOut: (total) => total === 7,
  nextPoint: (total, point) => point,
  goesOn: (s) => s.balance > 0,
  wager: (s) => Math.min(s.bet, s.balance),
  win: (s) => s.balance + s.wager,
  lose: (s) => s.balance - s.wager,
  gamesPlayed: (s) => s.gamesPlayed + 1,
  gamesWon: (s) => s.gamesWon + Number(s.won),
  gamesLost: (s) => s.gamesLost + Number(!s.won),
  maxRolls: (s) => Math.max(s.maxRolls, s.totals.length),
  naturals: (s) => s.naturals + Number(s.won && s.totals.length === 1),
  craps: (s) => s.craps + Number(!s.won && s.totals.length === 1),
  winStreak: (s) => (s.won ? s.winStreak + 1 : 0),
  lossStreak: (s) => (s.won ? 0 : s.lossStreak + 1),
  maxWinStreak: (s) => Math.max(s.maxWinStreak, s.winStreak),
  maxLossStreak: (s) => Math.max(s.maxLossStreak, s.lossStreak),
  maxBalanceGame: (s) => (s.balance > s.maxBalance ? s.gamesPlayed : s.maxBalanceGame),
  maxBalance: (s) => Math.max(s.maxBalance, s.balance),
  totalRolls: (s) => s.totalRolls + s.totals.length,
};

/** Updated after each game, in this order. */
const COUNTERS = Object.keys(RIGHT).slice(Object.keys(RIGHT).indexOf('gamesPlayed'));

/** One game, in which any step may be replaced. */
export function learnerGame(nextRoll, changes = {}) {
  const steps = { ...RIGHT, ...changes };
  const totals = [steps.total(nextRoll())];
  if (steps.isNatural(totals[0])) return { won: true, totals };
  if (steps.isCraps(totals[0])) return { won: false, totals };
  for (let point = totals[0]; ; point = steps.nextPoint(totals.at(-1), point)) {
    totals.push(steps.total(nextRoll()));
    if (steps.makesPoint(totals.at(-1), point)) return { won: true, totals };
    if (steps.sevensOut(totals.at(-1), totals)) return { won: false, totals };
  }
}

/** A loop over mutable variables, in which any step may be replaced. */
export function learner({ start = () => ({}), ...changes } = {}) {
  const steps = { ...RIGHT, ...changes };
  return ({ balance, bet, nextRoll }) => {
    const s = { balance, bet, wager: bet, bets: [], balances: [] };
    for (const name of COUNTERS) s[name] = 0;
    Object.assign(s, { maxBalance: balance }, start(s));
    while (steps.goesOn(s)) {
      s.wager = steps.wager(s);
      Object.assign(s, learnerGame(nextRoll, changes));
      s.balance = s.won ? steps.win(s) : steps.lose(s);
      s.bets.push(s.wager);
      s.balances.push(s.balance);
      for (const name of COUNTERS) s[name] = steps[name](s);
    }
    return Object.fromEntries([...COUNTERS, 'bets', 'balances'].map((name) => [name, s[name]]));
  };
}

/** Pure functions over the array: first the games, then everything from them. */
export function functional({ balance, bet, rolls }) {
  const isOver = ([first, ...rest]) =>
    rest.length === 0 ? [2, 3, 7, 11, 12].includes(first) : [7, first].includes(rest.at(-1));
  const games = rolls
    .map(([a, b]) => a + b)
    .reduce((all, total) => {
      const open = all.length > 0 && !isOver(all.at(-1));
      return open ? all.with(-1, [...all.at(-1), total]) : [...all, [total]];
    }, []);
  const wins = games.map((g) => (g.length === 1 ? [7, 11].includes(g[0]) : g.at(-1) === g[0]));
  const money = wins.reduce(
    (all, won) => [...all, all.at(-1) + (won ? 1 : -1) * Math.min(bet, all.at(-1))],
    [balance],
  );
  const record = wins.map((won) => (won ? 'W' : 'L')).join('');
  const longest = (lists) => Math.max(...lists.map(({ length }) => length));
  return {
    gamesPlayed: games.length,
    gamesWon: wins.filter(Boolean).length,
    maxRolls: longest(games),
    maxWinStreak: longest(record.split('L')),
    maxLossStreak: longest(record.split('W')),
    maxBalance: Math.max(...money),
    maxBalanceGame: money.indexOf(Math.max(...money)),
    balances: money.slice(1),
  };
}

class Gambler {
  #balance;
  #bet;
  #point = null;
  bets = [];
  naturals = 0;

  constructor(balance, bet) {
    this.#balance = balance;
    this.#bet = bet;
  }

  get gamesPlayed() {
    return this.bets.length;
  }

  isBroke() {
    return this.#balance === 0;
  }

  async see(total) {
    if (this.#point === total) return this.#settle(1);
    if (this.#point !== null) return total === 7 && this.#settle(-1);
    if (total < 4 || total === 12) return this.#settle(-1);
    if (total !== 7 && total !== 11) return (this.#point = total);
    this.naturals++;
    return this.#settle(1);
  }

  #settle(sign) {
    this.bets.push(this.#balance < this.#bet ? this.#balance : this.#bet);
    this.#balance += sign * this.bets.at(-1);
    this.#point = null;
  }
}

/** An async state machine in a class, which eats the array that it is given. */
export async function objectOriented({ balance, bet, rolls }) {
  const gambler = new Gambler(balance, bet);
  while (!gambler.isBroke()) {
    const roll = rolls.shift();
    await gambler.see(roll.pop() + roll.pop());
  }
  return gambler;
}
