import { drawRolls, openGenerator, ROLLS_PER_DRAW } from '../../core/generator.js';
import { addMoney } from '../../core/money.js';
import type { LiveSession } from './live-session.js';
import { Effect, type Tables } from './tables.js';

/** Plays at least `games` games one roll at a time, or to the end. Says whether play goes on. */
export function playRollByRoll(live: LiveSession, games: number, { ofRoll }: Tables): boolean {
  const { metrics } = live;
  const generator = openGenerator(live.dice);
  const lastGame = metrics.gamesPlayed + games;
  let { phase, rollCount } = live;
  while (metrics.gamesPlayed < lastGame) {
    let drawn = drawRolls(generator);
    for (let left = ROLLS_PER_DRAW; left > 0; left--, drawn = (drawn / 36) | 0) {
      const effect = ofRoll[8 * (drawn % 36) + phase] as number;
      phase = effect & 7;
      rollCount++;
      metrics.totalRolls++;
      if (effect < 0) continue;
      if (!endGame(live, effect, rollCount)) return false;
      rollCount = 0;
    }
  }
  live.dice = generator.getState();
  live.phase = phase;
  live.rollCount = rollCount;
  return true;
}

/** Settles and counts a game. Says whether play goes on. */
function endGame(live: LiveSession, effect: number, rollCount: number): boolean {
  const { metrics } = live;
  // 1 or 0, to multiply by: a branch on who won would be mispredicted half the time.
  const won = (effect >> Effect.Wins) & 1;
  const stake = live.bet < live.balance ? live.bet : live.balance;
  const balance = addMoney(live.balance, (2 * won - 1) * stake);
  live.balance = balance;
  metrics.gamesPlayed++;
  metrics.gamesWon += won;
  metrics.gamesLost += 1 - won;
  metrics.naturals += (effect >> Effect.Naturals) & 1;
  metrics.craps += (effect >> Effect.Craps) & 1;
  metrics.winStreak = won * (metrics.winStreak + 1);
  metrics.lossStreak = (1 - won) * (metrics.lossStreak + 1);
  if (metrics.winStreak > metrics.maxWinStreak) metrics.maxWinStreak = metrics.winStreak;
  if (metrics.lossStreak > metrics.maxLossStreak) metrics.maxLossStreak = metrics.lossStreak;
  if (rollCount > metrics.maxRolls) metrics.maxRolls = rollCount;
  if (balance > metrics.maxBalance) {
    metrics.maxBalance = balance;
    metrics.maxBalanceGame = metrics.gamesPlayed;
  }
  return balance > live.floor && balance < live.target && metrics.gamesPlayed < live.maxGames;
}
