// Each replaces a step or two of `learner` in programs.js.

export const RULE_FAULTS = {
  '11 is no natural': { isNatural: (total) => total === 7 },
  '12 is no craps': { isCraps: (total) => total <= 3 },
  '3 is no craps': { isCraps: (total) => total === 2 || total === 12 },
  '4 is craps': { isCraps: (total) => total <= 4 || total === 12 },
  '12 wins': { isNatural: (total) => total === 7 || total >= 11 },
  '11 wins with the point on': { makesPoint: (total, point) => total === point || total === 11 },
  '7 wins with the point on': { makesPoint: (total, point) => total === point || total === 7 },
  'craps loses with the point on': { sevensOut: (total) => [2, 3, 7, 12].includes(total) },
  'the point moves to the last roll': { nextPoint: (total) => total },
  'a point gets only one roll': { sevensOut: () => true },
  'a game is given up after eight rolls': {
    sevensOut: (total, all) => total === 7 || all.length === 8,
  },
  'one die is counted twice': { total: ([a]) => a + a },
  'double five is misread': { total: ([a, b]) => (a === 5 && b === 5 ? 9 : a + b) },
};

export const MONEY_FAULTS = {
  'the bet is never cut, so the balance goes below zero': { wager: (s) => s.bet },
  'the same, and play goes on from there': { wager: (s) => s.bet, goesOn: (s) => s.balance !== 0 },
  'the bet never returns to its full size': { wager: (s) => Math.min(s.wager, s.balance) },
  'after a short bet, the whole balance rides': {
    wager: (s) => (s.wager === s.bet ? Math.min(s.bet, s.balance) : s.balance),
  },
  'play stops when the full bet cannot be paid': { goesOn: (s) => s.balance >= s.bet },
  'play stops at the last dollar': { goesOn: (s) => s.balance > 1 },
  'play goes on at $0': { goesOn: (s) => s.balance >= 0 },
  'play stops after ten games': { goesOn: (s) => s.balance > 0 && s.gamesPlayed < 10 },
  'a win pays double': { win: (s) => s.balance + 2 * s.wager },
  'a short bet wins the full bet': { win: (s) => s.balance + s.bet },
  'a made point pays nothing': { win: (s) => s.balance + (s.totals.length === 1 ? s.wager : 0) },
  'the bet is always $100': { wager: (s) => Math.min(100, s.balance) },
  'the balance is a 32-bit integer': { win: (s) => (s.balance + s.wager) | 0 },
};

export const STATISTIC_FAULTS = {
  'gamesPlayed starts at 1': { start: () => ({ gamesPlayed: 1 }) },
  'gamesPlayed counts rolls': { gamesPlayed: (s) => s.gamesPlayed + s.totals.length },
  'gamesWon misses made points': {
    gamesWon: (s) => s.gamesWon + Number(s.won && s.totals.length === 1),
  },
  'gamesLost misses the last game': {
    gamesLost: (s) => s.gamesLost + Number(!s.won && s.balance > 0),
  },
  'maxRolls misses the first roll': { maxRolls: (s) => Math.max(s.maxRolls, s.totals.length - 1) },
  'maxRolls is that of the last game': { maxRolls: (s) => s.totals.length },
  'maxRolls looks only at lost games': {
    maxRolls: (s) => Math.max(s.maxRolls, s.won ? 0 : s.totals.length),
  },
  'naturals counts every win': { naturals: (s) => s.naturals + Number(s.won) },
  'naturals counts every 11': {
    naturals: (s) => s.naturals + s.totals.filter((t, at) => t === 11 || (t === 7 && !at)).length,
  },
  'craps counts seven-outs': { craps: (s) => s.craps + Number(!s.won) },
  'craps counts every 2, 3 and 12': {
    craps: (s) => s.craps + s.totals.filter((t) => t < 4 || t === 12).length,
  },
  'maxWinStreak goes on through a loss': { winStreak: (s) => s.winStreak + Number(s.won) },
  'maxWinStreak goes on through a seven-out': {
    winStreak: (s) => (s.won || s.totals.length > 1 ? s.winStreak + Number(s.won) : 0),
  },
  'maxWinStreak is the latest streak': { maxWinStreak: (s) => s.winStreak || s.maxWinStreak },
  'maxLossStreak misses the last game': {
    maxLossStreak: (s) => Math.max(s.maxLossStreak, s.balance && s.lossStreak),
  },
  'maxLossStreak is the latest streak': { maxLossStreak: (s) => s.lossStreak },
  'maxLossStreak goes on through a made point': {
    lossStreak: (s) => (s.won && s.totals.length === 1 ? 0 : s.lossStreak + Number(!s.won)),
  },
  'maxBalance is the balance after the latest win': {
    maxBalance: (s) => (s.won ? s.balance : s.maxBalance),
  },
  'maxBalance is compared as text': {
    maxBalance: (s) => (`${s.balance}` > `${s.maxBalance}` ? s.balance : s.maxBalance),
  },
  'maxBalance starts at 0 and looks only at wins': {
    start: () => ({ maxBalance: 0 }),
    maxBalance: (s) => Math.max(s.maxBalance, s.won ? s.balance : 0),
  },
  'maxBalanceGame counts from 0': {
    maxBalanceGame: (s) => (s.balance > s.maxBalance ? s.gamesPlayed - 1 : s.maxBalanceGame),
  },
  'maxBalanceGame counts won games': {
    maxBalanceGame: (s) => (s.balance > s.maxBalance ? s.gamesWon : s.maxBalanceGame),
  },
  'maxBalanceGame breaks a tie only for a natural': {
    maxBalanceGame: (s) =>
      s.balance + Number(s.totals.length === 1) > s.maxBalance ? s.gamesPlayed : s.maxBalanceGame,
  },
};

export const FAULTS = { ...RULE_FAULTS, ...MONEY_FAULTS, ...STATISTIC_FAULTS };
