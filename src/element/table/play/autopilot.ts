import { isSpent } from '../../../core/dice.js';
import { askStrategy, type AnyStrategy, type Strategy } from '../../../strategy/strategy.js';
import { isBehind } from '../../../table/bets/odds.js';
import type { TableEvent } from '../../../table/events.js';
import { sameSpot } from '../../../table/spot.js';
import { playerAt } from '../../../table/state.js';
import type { Game } from './game.js';

/** Rolls for a player, after asking any strategy once, as a session of its own would. */
export class Autopilot {
  /** What went wrong at the last step. */
  faults: Error[] = [];
  #memory: unknown;
  /** The roll after which the strategy was last asked: undefined before the first. */
  #askedAfter: readonly TableEvent[] | undefined | null = null;

  constructor(
    readonly strategy: AnyStrategy | null,
    /** Whether it goes on by itself. */
    public isOn: boolean,
  ) {}

  /** A step is the strategy's bets, or else the roll. A roll is both. */
  play(move: 'step' | 'roll', game: Game, id: string): void {
    try {
      const hasBet = this.#bet(game, id);
      if (move === 'roll' || !hasBet) game.play([{ type: 'roll' }]);
      this.faults = [];
    } catch (fault) {
      this.faults = [fault as Error];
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
    const byHand = game.history.byHand.filter(({ player }) => player === id);
    const own = actions.filter(
      (action) => !byHand.some(({ bet }) => sameSpot(bet, action.bet) || isBehind(bet, action.bet)),
    );
    game.play(own);
    return own.length > 0;
  }
}
