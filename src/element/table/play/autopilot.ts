import { askStrategy, type AnyStrategy, type Strategy } from '../../../strategy/strategy.js';
import type { TableEvent } from '../../../table/events.js';
import type { Game } from './game.js';

/** A strategy at the table. It is asked once before each roll, as in a session of its own. */
export class Autopilot {
  #memory: unknown;
  /** The roll after which it was last asked. */
  #askedAfter: readonly TableEvent[] | undefined | null = null;

  constructor(readonly strategy: AnyStrategy) {}

  /** Makes its bets if it has not yet, and tells whether it did anything. */
  bet(game: Game, player: string): boolean {
    const [lastRoll] = game.history.rolls;
    if (this.#askedAfter === lastRoll) return false;
    const table = { ...game.table, events: lastRoll ?? game.table.events };
    const turn = askStrategy(this.strategy as Strategy, table, player, this.#memory);
    [this.#askedAfter, this.#memory] = [lastRoll, turn.memory];
    game.play(turn.actions);
    return turn.actions.length > 0;
  }
}
