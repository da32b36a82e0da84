// What a lesson's table is at first, and what to tell the reader at any moment of it.
import { scriptedDice } from 'simcraps';
import { legalBets, repeatOf, sameSpot, spotName, Table } from 'simcraps/table';

const PLAYER = 'player';
const RAIL = 200;

export function openingOf({ line, comeOut, rolls }) {
  const actions = [
    line && { type: 'bet', player: PLAYER, bet: { kind: 'pass', amount: line } },
    comeOut && { type: 'roll', roll: comeOut },
  ];
  const table = Table.create({ players: [{ id: PLAYER, rail: RAIL }], dice: scriptedDice(rolls) });
  return actions.filter(Boolean).reduce(Table.reduce, table);
}

/** `stage` is 'bet', 'astray', 'stuck', 'roll', 'won' or 'over'. */
export function advise(lesson, table) {
  const { spot, task, comeOut } = lesson;
  // A come or don't bet is the same bet once it has a number.
  const isAsked = (bet) => sameSpot(repeatOf(bet), spot);
  const win = table.events.find(({ type, bet }) => type === 'betWon' && isAsked(bet));
  if (win) return { stage: 'won', words: lesson.moral(win) };
  if (Table.check(table, { type: 'roll' })?.code === 'OUT_OF_DICE') {
    return { stage: 'over', words: 'This lesson has no more rolls. Start over, or go on.' };
  }

  const [{ bets }] = table.players;
  if (bets.some(isAsked)) {
    return { stage: 'roll', words: lesson.wait[table.handRolls - (comeOut ? 1 : 0)] };
  }
  if (!legalBets(table, PLAYER).some((open) => sameSpot(open, spot))) {
    const words = `${spotName(spot)} cannot be bet now. No harm done: start over.`;
    return { stage: 'stuck', words };
  }
  const other = table.events.find(({ type }) => type === 'betPlaced')?.bet;
  if (other) {
    const words = `That is ${spotName(other)}, and this lesson is about ${spotName(spot)}. Try that spot.`;
    return { stage: 'astray', words };
  }
  return { stage: 'bet', words: task };
}
