// A strict app that uses every entry. It is type-checked against the packed library, not run.
import { EventLog } from 'simcraps';
import { comeOut, scriptedDice, seededDice, Simulation, type CrapsEvent } from 'simcraps';
import { passLineChances, playSessions, summarize, type Summary } from 'simcraps/analysis';
import 'simcraps/element';
import { gradeProgram, type Grade } from 'simcraps/grader';
import { summarizeInParallel } from 'simcraps/parallel';
import { defineStrategy, strategyChances } from 'simcraps/strategy';
import { houseEdge, legalBets, Table } from 'simcraps/table';
import type { BetKind, BetOf, TableEvent } from 'simcraps/table';
import { assertTableLog, tableLogInvariants, verifyRules } from 'simcraps/testing';
import { narrate, parseRolls } from 'simcraps/text';

export function moneyAfter(event: CrapsEvent): number | null {
  switch (event.type) {
    case 'started':
    case 'gameEnded':
    case 'finished':
      return event.balance;
    case 'betPlaced':
    case 'rolled':
    case 'pointSet':
    case 'betChanged':
    case 'rejected':
      return null;
    default:
      return event satisfies never;
  }
}

const batch = { balance: 1000, bet: 100, seed: 1, sessions: 10 };
export const here: Summary = summarize(playSessions(batch));
export const there: Promise<Summary> = summarizeInParallel(batch);
export const fractions: string[] = [passLineChances().win, houseEdge({ kind: 'field' })].map(
  ({ fraction }) => fraction,
);
const verdict = verifyRules({ comeOut });
export const outcome: [boolean, string | undefined] = [verdict.ok, verdict.message];
export const lesson: string = verdict.ok ? '' : verdict.message;

export const grade: Promise<Grade> = gradeProgram('.', { assignment: 'one-game' });
export const { edge } = strategyChances(defineStrategy({ place: { 6: [6, '2 units'] } }));
export const lines = (events: CrapsEvent[]): string[] => events.map(narrate);

const table = Table.create({ players: [{ id: 'ada', rail: 100 }], dice: seededDice(1) });
export const largest: number[] = legalBets(table, 'ada').map(({ max }) => max);

const logged = EventLog.reducer(Table.reduce)(EventLog.create(table), { type: 'roll' });
export const kept: [Table, readonly TableEvent[]] = [logged.state, logged.events];
assertTableLog(logged.state.events, table);
[logged.events].forEach(assertTableLog);
[logged.events].forEach(tableLogInvariants.seqRisesByOne);

export const kinds: BetKind[] = ['place', 'fire'];
export const numberOf = (bet: BetOf<'place' | 'buy'>): number => bet.number;
export const hop: BetOf<'hop'> = { kind: 'hop', faces: [1, 2], amount: 1 };
// @ts-expect-error A lay bet is no place bet.
export const lay: BetOf<'place'> = { kind: 'lay', number: 4, amount: 1 };

const start = Simulation.create({ balance: 10, bet: 1, dice: scriptedDice(parseRolls('7')) });
const game = document.createElement('craps-game');
game.simulation = start;
game.addEventListener('craps-event', ({ detail }) => narrate(detail));

// @ts-expect-error A state is readonly.
start.balance = 0;
// @ts-expect-error There is no such action.
Simulation.reduce(start, { type: 'cheat' });
// @ts-expect-error A place bet needs its number.
houseEdge({ kind: 'place' });
// @ts-expect-error The generator's state is private.
export const { state } = seededDice(1);
