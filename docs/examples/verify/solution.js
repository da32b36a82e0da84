// A learner's solution. It takes its rolls from `nextRoll`, so that a test can choose them.

export function comeOut(total) {
  if (total === 7 || total === 11) return 'natural';
  if (total === 2 || total === 3 || total === 12) return 'craps';
  return 'pointSet';
}

export function playGame(nextRoll) {
  const nextTotal = () => nextRoll().reduce((first, second) => first + second);
  const point = nextTotal();
  if (comeOut(point) !== 'pointSet') return comeOut(point) === 'natural';
  let total = nextTotal();
  while (total !== point && total !== 7) total = nextTotal();
  return total === point;
}

export function playSession({ balance, bet, nextRoll }) {
  const bets = [];
  let gamesWon = 0;
  while (balance > 0) {
    const stake = Math.min(bet, balance);
    const won = playGame(nextRoll);
    bets.push(stake);
    balance += won ? stake : -stake;
    if (won) gamesWon++;
  }
  return { gamesPlayed: bets.length, gamesWon, bets };
}

export function rollTwoDice() {
  const die = () => Math.floor(Math.random() * 6) + 1;
  return [die(), die()];
}
