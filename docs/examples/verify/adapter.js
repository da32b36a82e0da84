import { Game } from './engine.js';

/** Plays one case at a new table, and gives the rail plus the stakes after each roll. */
export function play({ rail, steps }) {
  const game = new Game(rail);
  return steps.map(({ bets, roll }) => {
    for (const bet of bets) game.bet(bet);
    game.roll(roll);
    return game.bets.reduce((sum, { amount }) => sum + amount, game.rail);
  });
}
