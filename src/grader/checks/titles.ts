import { CHECK_IDS, type Assignment, type CheckId } from '../grade.js';

export const TITLES: Readonly<Record<CheckId, string>> = {
  builds: 'It builds',
  runs: 'It runs to the end',
  name: 'Any name is taken',
  betRange: 'A bet is from $1 to the balance',
  dice: 'Two fair dice make each roll',
  comeOut: 'The first roll is decided rightly',
  point: 'The point wins, and a 7 before it loses',
  balance: 'The balance moves by the bet, down to $0',
  betCap: 'The bet is the chosen one, or all that is left',
  gamesPlayed: 'Games played',
  gamesWon: 'Games won',
  gamesLost: 'Games lost',
  maxRolls: 'Most rolls in a game',
  naturals: 'Naturals',
  craps: 'Craps',
  maxWinStreak: 'Longest winning streak',
  maxLossStreak: 'Longest losing streak',
  maxBalance: 'Maximum balance',
  maxBalanceGame: 'Game of the maximum balance',
  replay: 'It offers a replay',
  reset: 'A replay starts afresh',
};

export function checkIdsOf(assignment: Assignment): readonly CheckId[] {
  return assignment === 'one-game' ? ['builds', 'runs', 'dice', 'comeOut', 'point'] : CHECK_IDS;
}
