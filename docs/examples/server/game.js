import { rollDice } from 'simcraps';
import { Table, tablePlayerActionSchema } from 'simcraps/table';

const RAIL = 1000;
const LONGEST_NAME = 20;
const SEATS = 8;

/**
 * One table. Seeded dice foretell every roll, so they are kept out of its state, which can then be
 * shown to anybody. `onChange` is given each new state. A move that is refused returns the reason.
 */
export function createGame(dice, onChange) {
  let table = Table.create({ players: [] });
  /** Players whose pages are closed, the earliest first. Their chips stay, and their bets play on. */
  const away = new Set();

  function play(action) {
    const refusal = Table.check(table, action)?.message;
    if (!refusal) onChange((table = Table.reduce(table, action)));
    return refusal;
  }

  function roll(player) {
    const shooter = away.has(table.shooterId) ? player : table.shooterId;
    if (player !== shooter) return `${shooter ?? 'Nobody'} has the dice.`;
    const thrown = rollDice(dice);
    dice = thrown.dice;
    return play({ type: 'roll', roll: thrown.roll });
  }

  return {
    view: () => table,
    join(player) {
      if (!player || player.length > LONGEST_NAME)
        return `A name has 1 to ${LONGEST_NAME} characters.`;
      if (away.delete(player)) return undefined;
      if (table.players.some(({ id }) => id === player)) return `${player} is already here.`;
      if (table.players.length === SEATS) {
        const [longestAway] = away;
        if (!away.delete(longestAway)) return 'The table is full.';
        play({ type: 'leave', player: longestAway, forfeit: true });
      }
      return play({ type: 'join', player, rail: RAIL });
    },
    stepAway: (player) => away.add(player),
    /** The schema admits no chosen faces, and no money from nowhere. */
    act(player, message) {
      const { data: action } = tablePlayerActionSchema.safeParse(message);
      if (!action) return 'That is not a move that a player may make.';
      if (action.type === 'roll') return roll(player);
      if (action.type === 'leave') return 'Close the page to leave.';
      return action.player === player ? play(action) : 'You may move only your own chips.';
    },
  };
}
