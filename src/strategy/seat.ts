import { checkDice, rollDice, type Dice } from '../core/dice.js';
import { addMoney } from '../core/money.js';
import { sumOf, type Total } from '../core/roll.js';
import type { BetAction } from '../table/actions.js';
import { whyNoRoll } from '../table/check.js';
import type { TableEvent } from '../table/events.js';
import { attempt, reject } from '../table/reducer.js';
import type { Rejection, TableRejectionCode } from '../table/rejection.js';
import { applyRoll } from '../table/settle.js';
import type { LayoutBet } from '../table/spot.js';
import type { Player } from '../table/state.js';
import { Table } from '../table/table.js';
import { costOf, wageredIn } from '../table/vig.js';
import { cacheFor, type Move, type PositionCache, type Position } from './position-cache.js';
import type { RejectionCount, StrategyOptions } from './session-types.js';
import { ask, type AnyStrategy } from './strategy.js';

/** One strategy alone at a table, and the counts of its session. The dice stay off the table. */
export class Seat {
  table: Table;
  dice: Dice | null;
  rolls = 0;
  wagered = 0;
  readonly rejections = new Map<TableRejectionCode, RejectionCount>();
  private memory: unknown;
  private readonly onEvent: StrategyOptions['onEvent'];
  private readonly cache: PositionCache | null;
  /** Where play stands in the cache. While it has a position, the table's events are stale. */
  private position: Position | null = null;

  constructor(
    private readonly strategy: AnyStrategy,
    { rail, rules, dice, onEvent }: StrategyOptions,
  ) {
    this.table = Table.create({ players: [{ id: 'player', rail }], rules });
    this.dice = dice ?? null;
    if (this.dice !== null) checkDice(this.dice);
    this.onEvent = onEvent;
    this.cache = onEvent ? null : cacheFor(strategy, this.table.rules);
    this.advance(this.table);
  }

  get player(): Player {
    return this.table.players[0] as Player;
  }

  /** The rail, with these bets at their cost. */
  worthWith(bets: readonly LayoutBet[]): number {
    const { rules } = this.table;
    return bets.reduce((sum, bet) => addMoney(sum, costOf(bet, rules)), this.player.rail);
  }

  takeTurn(): void {
    const { cache, table, player } = this;
    if (cache && table.point === null && player.bets.length === 0) this.position = cache.opening;
    const move = this.position && cache?.turn(this.position, table);
    if (move && player.rail + move.railChange >= 0) {
      this.follow(move, table.handRolls, table.lastTotal);
      return;
    }
    this.leaveCache();
    const turn = ask(this.strategy, table, player, this.memory);
    this.memory = turn.memory;
    for (const action of turn.actions) this.act(action);
  }

  leaveCache(): void {
    this.position = null;
  }

  act(action: BetAction): void {
    this.advance(attempt(this.table, action));
    const event = this.table.events[0] as TableEvent;
    if (event.type !== 'rejected') return;
    const { code, message } = event;
    const first = { code, message, count: 0, firstRoll: this.rolls + 1 };
    const known = this.rejections.get(code) ?? first;
    this.rejections.set(code, { ...known, count: known.count + 1 });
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
    const move = this.position && this.cache?.roll(this.position, this.table, roll);
    if (move) {
      this.follow(move, move.isSevenOut ? 0 : this.table.handRolls + 1, sumOf(roll));
    } else {
      this.advance(applyRoll(this.table, roll, totalOnly, null));
      this.wagered = addMoney(this.wagered, wageredIn(this.table));
    }
    return null;
  }

  private advance(table: Table): void {
    this.leaveCache();
    this.table = table;
    const { onEvent } = this;
    if (onEvent) for (const event of table.events) onEvent(event);
  }

  private follow(move: Move, handRolls: number, lastTotal: Total | null): void {
    const { rules, shooter, events } = this.table;
    const { id, rail } = this.player;
    this.position = move.to;
    this.wagered = addMoney(this.wagered, move.wagered);
    this.table = {
      rules,
      players: [{ id, rail: addMoney(rail, move.railChange), bets: move.to.bets }],
      point: move.to.point,
      shooter: move.isSevenOut ? shooter + 1 : shooter,
      shooterId: id,
      handRolls,
      lastTotal,
      dice: null,
      events,
    };
  }
}
