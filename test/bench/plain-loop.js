const die = () => Math.floor(Math.random() * 6) + 1;

/** The yardstick: the obvious program for $1,000 at $100 to ruin, with the ten statistics. */
export function playPlainSession() {
  const stats = {
    played: 0,
    won: 0,
    lost: 0,
    maxRolls: 0,
    naturals: 0,
    craps: 0,
    maxWinStreak: 0,
    maxLossStreak: 0,
    maxBalance: 1000,
    maxBalanceGame: 0,
    totalRolls: 0,
  };
  let balance = 1000;
  let winStreak = 0;
  let lossStreak = 0;
  while (balance > 0) {
    const bet = Math.min(100, balance);
    const first = die() + die();
    let rolls = 1;
    let won;
    if (first === 7 || first === 11) {
      won = true;
      stats.naturals++;
    } else if (first === 2 || first === 3 || first === 12) {
      won = false;
      stats.craps++;
    } else {
      let total;
      do {
        total = die() + die();
        rolls++;
      } while (total !== first && total !== 7);
      won = total === first;
    }
    stats.played++;
    stats.totalRolls += rolls;
    if (rolls > stats.maxRolls) stats.maxRolls = rolls;
    if (won) {
      balance += bet;
      stats.won++;
      lossStreak = 0;
      if (++winStreak > stats.maxWinStreak) stats.maxWinStreak = winStreak;
      if (balance > stats.maxBalance) {
        stats.maxBalance = balance;
        stats.maxBalanceGame = stats.played;
      }
    } else {
      balance -= bet;
      stats.lost++;
      winStreak = 0;
      if (++lossStreak > stats.maxLossStreak) stats.maxLossStreak = lossStreak;
    }
  }
  return stats;
}
