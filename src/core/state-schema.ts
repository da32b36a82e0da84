import type * as z from 'zod/mini';
import { configSchema, stopReason } from './config.js';
import { diceSchema } from './dice-schema.js';
import { isSpent } from './dice.js';
import { eventSchema, pointSchema } from './event-schema.js';
import { FINISH_REASONS, type CrapsEvent } from './events.js';
import { METRIC_NAMES, METRIC_PARTS, type Metrics } from './metrics.js';
import { arrayOf, fields, oneOf, requirements, wholeNumber } from './schema.js';
import type { SimulationState } from './state.js';

const count = wholeNumber(0);
const counts = Object.fromEntries(METRIC_NAMES.map((name) => [name, count]));

const metricsSchema = fields(counts as Record<keyof Metrics, typeof count>).check(
  requirements<Metrics>((metrics) => {
    const atMost = ([part, whole]: (typeof METRIC_PARTS)[number]) =>
      [part, metrics[part] <= metrics[whole], `at most ${whole}`] as const;
    const { gamesPlayed, gamesWon, gamesLost, winStreak, lossStreak, totalRolls, maxRolls } =
      metrics;
    const streaksFit = Math.sign(winStreak) + Math.sign(lossStreak) === Math.sign(gamesPlayed);
    return [
      ['gamesPlayed', gamesPlayed === gamesWon + gamesLost, 'gamesWon + gamesLost'],
      ...METRIC_PARTS.map(atMost),
      ['totalRolls', totalRolls <= gamesPlayed * maxRolls, 'at most gamesPlayed × maxRolls'],
      ['winStreak', streaksFit, 'above 0 exactly when the last game was won'],
    ];
  }),
);

/** A simulation whose fields agree with each other, as they do after any play. */
export const stateSchema: z.ZodMiniType<SimulationState> = fields({
  config: configSchema,
  balance: count,
  baseBet: wholeNumber(1),
  bet: count,
  point: pointSchema,
  rollCount: count,
  dice: diceSchema,
  metrics: metricsSchema,
  finishReason: oneOf([...FINISH_REASONS, null]),
  events: arrayOf(eventSchema),
}).check(
  requirements<SimulationState>((state) => {
    const { config, balance, baseBet, point, metrics, finishReason, events } = state;
    const { gamesPlayed, maxBalance, maxBalanceGame } = metrics;
    const isInOrder = events.every(({ seq }, index) => seq - index === events[0]?.seq);
    const peakFits =
      maxBalanceGame === 0 ? maxBalance === config.balance : maxBalance > config.balance;
    return [
      ['bet', state.bet === Math.min(baseBet, balance), 'the lesser of baseBet and balance'],
      ['balance', balance <= maxBalance, 'at most metrics.maxBalance'],
      ['balance', gamesPlayed > 0 || balance === config.balance, 'config.balance before any game'],
      ['baseBet', baseBet <= maxBalance, 'at most metrics.maxBalance'],
      ['metrics.maxBalance', peakFits, 'config.balance in game 0, and more in any later game'],
      ['rollCount', (state.rollCount === 0) === (point === null), '0 exactly when no point is on'],
      ['point', finishReason === null || point === null, 'null once finished'],
      ['finishReason', finishFits(state), 'what the balance, the stop rules and the dice lead to'],
      ['events', lastEventsFit(state), 'the events that led to this state'],
      ['events', isInOrder, 'numbered in order'],
    ];
  }),
);

function finishFits({ config, balance, metrics, dice, finishReason }: SimulationState): boolean {
  const due = stopReason(config.stop, balance, metrics.gamesPlayed);
  if (due !== null) return finishReason === due;
  if (finishReason === 'outOfDice') return dice !== null && isSpent(dice);
  return finishReason === null || finishReason === 'stopped';
}

function lastEventsFit(state: SimulationState): boolean {
  const last: CrapsEvent | undefined = state.events.at(-1);
  switch (last?.type) {
    case 'started':
      return state.metrics.gamesPlayed === 0 && last.balance === state.balance;
    case 'rolled':
    case 'pointSet':
      return last.point === state.point && last.gameNumber === state.metrics.gamesPlayed + 1;
    case 'gameEnded':
      return last.balance === state.balance && last.gameNumber === state.metrics.gamesPlayed;
    case 'betChanged':
      return last.baseBet === state.baseBet;
    case 'finished':
      return last.balance === state.balance && last.reason === state.finishReason;
    default:
      return last === undefined || last.type === 'rejected';
  }
}
