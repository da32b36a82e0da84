import type { Assignment } from '../../assignment.js';
import { PASS } from '../verdict.js';
import type { Definition } from './definition.js';
import { betRange, name, runs } from './dialogue.js';
import { balance, betCap } from './money.js';
import { replay } from './replay.js';
import { reset } from './reset.js';
import { comeOut, point } from './rules.js';
import { statistic } from './statistics.js';

/** In the order of the report. */
const LIST = {
  builds: { title: 'It builds', settle: () => PASS },
  runs,
  name,
  betRange,
  dice: { title: 'Two fair dice make each roll', settle: ({ study }) => study.verdict },
  comeOut,
  point,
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
} satisfies Record<string, Definition>;

const idsOf = <Id extends string>(list: Record<Id, Definition>) => Object.keys(list) as Id[];

/** Its type is inferred, so that the published types spell out the ids and hold no check. */
export const CHECK_IDS = idsOf(LIST);

/** One thing that the assignment asks of a program. Later releases may add more. */
export type CheckId = (typeof CHECK_IDS)[number];

export const CHECKS: Readonly<Record<CheckId, Definition>> = LIST;

const ONE_GAME: readonly CheckId[] = ['builds', 'runs', 'dice', 'comeOut', 'point'];

export function checkIdsOf(assignment: Assignment): readonly CheckId[] {
  return assignment === 'one-game' ? ONE_GAME : CHECK_IDS;
}
