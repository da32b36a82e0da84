import { rollDice, type Dice } from '../../core/dice.js';
import { addMoney } from '../../core/money.js';
import type { BetAction } from '../actions.js';
import { whyNoRoll } from '../check.js';
import type { TableEvent } from '../events.js';
import { attempt, perform, reject } from '../reducer.js';
import type { Rejection, TableRejectionCode } from '../rejection.js';
import { applyRoll } from '../settle.js';
import type { LayoutBet } from '../spot.js';
import { Table, type Player } from '../table.js';
import { upFrontVig } from '../vig.js';
import type { RejectionCount, StrategyOptions } from './session-types.js';
import { isHopeless, nearest, type Plan } from './wishes.js';

/** One player alone at a table, and the counts of their session. The dice stay off the table. */
export class Seat {
  table: Table;
  dice: Dice | null;
  rolls = 0;
  wagered = 0;
  readonly rejections = new Map<TableRejectionCode, RejectionCount>();
  private readonly onEvent: StrategyOptions['onEvent'];

  constructor({ rail, rules, dice, onEvent }: StrategyOptions) {
    this.table = Table.create({ players: [{ id: 'player', rail }], rules });
    this.dice = dice ?? null;
    this.onEvent = onEvent;
    this.advance(this.table);
  }

  get player(): Player {
    return this.table.players[0] as Player;
  }

  /** What the player paid for a bet. */
  costOf(bet: LayoutBet): number {
    return bet.amount + upFrontVig(bet, 0, bet.amount, this.table.rules);
  }

  /** The rail, with these bets at their cost. */
  worthWith(bets: readonly LayoutBet[]): number {
    return bets.reduce((sum, bet) => addMoney(sum, this.costOf(bet)), this.player.rail);
  }

  act(action: BetAction): void {
    this.advance(attempt(this.table, action));
    const event = this.table.events[0] as TableEvent;
    if (event.type !== 'rejected') return;
    const { code, message } = event;
    const known = this.rejections.get(code) ?? {
      code,
      message,
      count: 0,
      firstRoll: this.rolls + 1,
    };
    this.rejections.set(code, { ...known, count: known.count + 1 });
  }

  follow(plan: Plan): void {
    // A roll that changed nothing leaves the plan as fulfilled as it was.
    if (this.table.events.length === 1 && this.rejections.size === 0) return;
    for (const wish of plan(this.table, this.player)) {
      if (isHopeless(this.table, wish)) {
        this.act({ type: 'bet', player: this.player.id, bet: wish });
        continue;
      }
      const action = nearest(this.table, this.player, wish);
      if (action) this.advance(perform(this.table, action));
    }
  }

  /** Rolls, or says why that cannot be done. */
  roll(): Rejection | null {
    const rejection = whyNoRoll(this.table, this.dice);
    if (rejection) {
      this.advance(reject(this.table, { type: 'roll' }, rejection));
      return rejection;
    }
    const { roll, totalOnly = false, dice } = rollDice(this.dice as Dice);
    this.dice = dice;
    this.rolls++;
    this.advance(applyRoll(this.table, roll, totalOnly, null));
    for (const event of this.table.events) {
      const { type } = event;
      if (type === 'betWon' || type === 'betLost' || type === 'betPushed') {
        this.wagered = addMoney(this.wagered, this.costOf(event.bet));
      }
    }
    return null;
  }

  private advance(table: Table): void {
    this.table = table;
    const { onEvent } = this;
    if (onEvent) for (const event of table.events) onEvent(event);
  }
}
