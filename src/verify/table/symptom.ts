// What happens at the roll where an answer goes wrong, so that like differences are told once.
import { isDont } from '../../table/bets/line.js';
import type { HouseRules } from '../../table/house-rules.js';
import { isWorking, spotName, type Bet } from '../../table/spot.js';
import type { Table } from '../../table/table.js';
import { lastBet, openTable, playerOf, replay, rightAnswer, toCase } from './case.js';
import { agreement, isClose, type Answered } from './engine.js';

/** Two differences are taken for one if they share any of these. */
export interface Symptom {
  /** The kind of bet, and what the roll should have done to it. */
  readonly event: string;
  /** The bet, and by how much the engine is out. */
  readonly error: string;
  /** Where the engine let the roll go by, the kind of bet and the moment. Else `event` again. */
  readonly oversight: string;
}

export function symptomOf({ steps, actual }: Answered, rules: HouseRules): Symptom {
  const expected = rightAnswer(steps, rules) ?? [];
  const at = agreement(actual, expected);
  const upTo = steps.slice(0, at + 1);
  const bet = lastBet(upTo.some(({ bets }) => bets.length > 0) ? upTo : steps);
  const error = ((actual[at] as number) - (expected[at] as number)).toFixed(2);
  const tables = [openTable(rules), ...(replay(upTo, rules) ?? [])];
  const [before, after] = tables.slice(-2) as [Table, Table];
  const own = ({ kind }: Bet) => kind === bet.kind;
  const standing = playerOf(before).bets.find(own);
  const result = after.events.find((each) => 'bet' in each && own(each.bet as Bet))?.type;
  const isOff = standing && !isWorking(before, standing);
  const what = !standing ? 'gone' : isOff ? 'off' : (result ?? 'stands');
  const kind = isDont(bet.on ?? '') ? 'laid odds' : bet.kind;
  const event = `${kind} ${what}`;
  const isIgnored = isClose(actual[at] as number, actual[at - 1] ?? toCase(steps).rail);
  return {
    event,
    oversight: isIgnored ? `${kind} ignored ${before.point ? 'later' : 'on the come-out'}` : event,
    error: `${spotName(bet)} ${bet.amount} ${error}`,
  };
}
