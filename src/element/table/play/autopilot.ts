import { isSpent } from '../../../core/dice.js';
import { askStrategy, type AnyStrategy, type Strategy } from '../../../strategy/strategy.js';
import type { TableEvent } from '../../../table/events.js';
import { playerAt } from '../../../table/state.js';
import type { Game } from './game.js';

/** Rolls for a player, after asking any strategy once, as a session of its own would. */
export class Autopilot {
  /** Whether it goes on by itself. */
  isOn = false;
  /** What went wrong at the last step. */
  faults: string[] = [];
  #memory: unknown;
  /** The roll after which the strategy was last asked: undefined before the first. */
  #askedAfter: readonly TableEvent[] | undefined | null = null;

  constructor(readonly strategy: AnyStrategy | null) {}

  /** A step is the strategy's bets, or else the roll. A roll is both. */
  play(move: 'step' | 'roll', game: Game, id: string): void {
    try {
      const hasBet = this.#bet(game, id);
      if (move === 'roll' || !hasBet) game.play([{ type: 'roll' }]);
      this.faults = [];
    } catch (fault) {
      this.faults = [(fault as Error).message];
    }
    const { rules, events, dice } = game.table;
    const { rail = 0, bets = [] } = playerAt(game.table, id) ?? {};
    const isBroke = bets.length === 0 && rail < rules.limits.min;
    const cannotRoll = events[0]?.type === 'rejected' && events[0].player === undefined;
    const isOver = dice && isSpent(dice);
    if (isBroke || isOver || cannotRoll || this.faults.length > 0) this.isOn = false;
  }

  #bet(game: Game, id: string): boolean {
    const [lastRoll] = game.history.rolls;
    const { dice, events } = game.table;
    if (!this.strategy || this.#askedAfter === lastRoll || (dice && isSpent(dice))) return false;
    const table = { ...game.table, events: lastRoll ?? events };
    const { actions, memory } = askStrategy(this.strategy as Strategy, table, id, this.#memory);
    [this.#askedAfter, this.#memory] = [lastRoll, memory];
    game.play(actions);
    return actions.length > 0;
  }
}
