// What a lesson's table is at first, and what to tell the reader at any moment of it.
import { scriptedDice } from 'simcraps';
import {
  isWorking,
  legalBets,
  repeatOf,
  sameSpot,
  spotName,
  Table,
  type Bet,
} from 'simcraps/table';
import type { Lesson } from './lessons.ts';

const PLAYER = 'player';
const RAIL = 200;

export interface Advice {
  readonly stage: 'bet' | 'astray' | 'stuck' | 'off' | 'roll' | 'won' | 'over';
  readonly words: string;
}

export function openingOf({ line, comeOut, rolls }: Lesson): Table {
  let table = Table.create({ players: [{ id: PLAYER, rail: RAIL }], dice: scriptedDice(rolls) });
  if (line)
    table = Table.reduce(table, {
      type: 'bet',
      player: PLAYER,
      bet: { kind: 'pass', amount: line },
    });
  return comeOut ? Table.reduce(table, { type: 'roll', roll: comeOut }) : table;
}

function whyOff(bet: Bet): string {
  const why = bet.always
    ? 'Pick On/off and press it to call it on.'
    : 'It rests until there is a point.';
  return `${spotName(bet)} is off: no roll can win or lose it. ${why}`;
}

export function advise(lesson: Lesson, table: Table): Advice {
  const { spot, task, comeOut } = lesson;
  // A come or don't bet is the same bet once it has a number.
  const isAsked = (bet: Bet) => sameSpot(repeatOf(bet), spot);
  const win = table.events
    .filter((event) => event.type === 'betWon')
    .find(({ bet }) => isAsked(bet));
  if (win) return { stage: 'won', words: lesson.moral(win) };
  if (Table.check(table, { type: 'roll' })?.code === 'OUT_OF_DICE') {
    return { stage: 'over', words: 'This lesson has no more rolls. Start over, or go on.' };
  }

  const bets = table.players[0]?.bets ?? [];
  const asked = bets.find(isAsked);
  if (asked && !isWorking(table, asked)) return { stage: 'off', words: whyOff(asked) };
  const off = bets.findLast((bet) => !isWorking(table, bet));
  const aside = off ? ` ${whyOff(off)}` : '';
  if (asked) {
    return {
      stage: 'roll',
      words: `${lesson.wait[table.handRolls - (comeOut ? 1 : 0)] ?? ''}${aside}`,
    };
  }
  if (!legalBets(table, PLAYER).some((open) => sameSpot(open, spot))) {
    const words = `${spotName(spot)} cannot be bet now. No harm done: start over.`;
    return { stage: 'stuck', words };
  }
  const other = table.events.find((event) => event.type === 'betPlaced')?.bet;
  if (other) {
    const words = `That is ${spotName(other)}, and this lesson is about ${spotName(spot)}. Try that spot.`;
    return { stage: 'astray', words: words + aside };
  }
  return { stage: 'bet', words: task + aside };
}

/** What to say to a roll at a stage where there is nothing to learn from it. */
export function whyNoRoll(lesson: Lesson, { stage, words }: Advice): Advice {
  if (stage === 'bet' || stage === 'astray') {
    return { stage: 'astray', words: `The dice can wait for your bet. ${lesson.task}` };
  }
  if (stage === 'off') return { stage, words: `The dice can wait. ${words}` };
  return { stage, words: stage === 'won' ? `${words} That was the last roll.` : words };
}
