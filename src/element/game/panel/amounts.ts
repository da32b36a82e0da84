// What the two fields for money hold, and what they would take.
import { MAX_AMOUNT } from '../../../core/money.js';
import { dollars } from '../../../text/numbers.js';
import type { Snapshot } from '../playback/snapshot.js';
import type { Amount } from './amount-field.js';

/** A session cannot start where one of its stop rules would end it. */
export function startingBalanceOf({ simulation: { config } }: Snapshot): Amount {
  const { floor = 0, target = MAX_AMOUNT + 1 } = config.stop;
  return { value: config.balance, least: floor + 1, most: target - 1 };
}

/** Once a session is over, the bet is that of the next, and must fit its starting balance. */
export function betOf({ simulation, waitingBet }: Snapshot): Amount {
  const isOver = simulation.finishReason !== null;
  const most = isOver ? simulation.config.balance : simulation.balance;
  if (waitingBet === null) return { value: simulation.baseBet, least: 1, most };
  const cut = waitingBet > most ? `, cut to your ${dollars(most)}` : '';
  const note = `For the next ${isOver ? 'session' : 'game'}${cut}`;
  return { value: waitingBet, least: 1, most, note };
}
