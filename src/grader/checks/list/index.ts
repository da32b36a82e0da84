import type { CheckId } from '../../grade.js';
import { PASS } from '../verdict.js';
import type { Definition } from './definition.js';
import { betRange, name, runs } from './dialogue.js';
import { balance, betCap } from './money.js';
import { replay } from './replay.js';
import { reset } from './reset.js';
import { comeOut, point } from './rules.js';
import { statistic } from './statistics.js';

/** In the order in which they are tried: the rules first, so that the rest can play around a mistake. */
export const CHECKS: Readonly<Record<CheckId, Definition>> = {
  builds: { title: 'It builds', settle: () => PASS },
  dice: { title: 'Two fair dice make each roll', settle: ({ study }) => study.verdict },
  comeOut,
  point,
  runs,
  name,
  betRange,
  balance,
  betCap,
  gamesPlayed: statistic('gamesPlayed'),
  gamesWon: statistic('gamesWon'),
  gamesLost: statistic('gamesLost'),
  maxRolls: statistic('maxRolls'),
  naturals: statistic('naturals'),
  craps: statistic('craps'),
  maxWinStreak: statistic('maxWinStreak'),
  maxLossStreak: statistic('maxLossStreak'),
  maxBalance: statistic('maxBalance'),
  maxBalanceGame: statistic('maxBalanceGame'),
  replay,
  reset,
};

export const ONE_GAME: readonly CheckId[] = ['builds', 'runs', 'dice', 'comeOut', 'point'];
