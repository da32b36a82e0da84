// What happens at the roll where an answer goes wrong, so that like differences are told once.
import { isDont } from '../../table/bets/line.js';
import type { HouseRules } from '../../table/house-rules.js';
import { worksNow } from '../../table/settle.js';
import { nameOf, type Bet } from '../../table/spot.js';
import type { Table } from '../../table/table.js';
import { betsIn, playerOf, replay, rightAnswer } from './case.js';
import { agreement, type Answered } from './engine.js';

/** Two differences are taken for one if they share either. */
export interface Symptom {
  /** The kind of bet, and what the roll should have done to it. */
  readonly event: string;
  /** The bet, and by how much the engine is out. */
  readonly error: string;
}

export function symptomOf({ steps, actual }: Answered, rules: HouseRules): Symptom {
  const expected = rightAnswer(steps, rules) ?? [];
  const at = agreement(actual, expected);
  const upTo = steps.slice(0, at + 1);
  const bet = betsIn(upTo).at(-1);
  const error = ((actual[at] as number) - (expected[at] as number)).toFixed(2);
  if (!bet) return { event: 'no bet', error };
  const tables = replay(upTo, rules) ?? [];
  const [before, after] = tables.slice(-2) as [Table, Table];
  const own = ({ kind }: Bet) => kind === bet.kind;
  const standing = playerOf(before).bets.find(own);
  const result = after.events.find((event) => 'bet' in event && own(event.bet as Bet))?.type;
  const isOff = standing && !worksNow(standing, before);
  const what = !standing ? 'gone' : isOff ? 'off' : (result ?? 'stands');
  return {
    event: `${bet.kind} ${isDont(bet.on ?? '') ? 'laid ' : ''}${what}`,
    error: `${nameOf(bet)} ${bet.amount} ${error}`,
  };
}
