import { checkDice, rollCheckedDice, type Dice } from '../core/dice.js';
import { addMoney } from '../core/money.js';
import type { BetAction } from '../table/actions.js';
import { whyNoRoll } from '../table/check.js';
import type { TableEvent } from '../table/events.js';
import { attempt, reject } from '../table/reducer.js';
import type { Rejection, TableRejectionCode } from '../table/rejection.js';
import { readRules } from '../table/rules-schema.js';
import { applyRoll } from '../table/settle.js';
import type { LayoutBet } from '../table/spot.js';
import { newTable, type Player } from '../table/state.js';
import type { Table } from '../table/table.js';
import { costOfAll, wageredIn } from '../table/vig.js';
import { withAdjustments, type Adjustment } from './adjustments.js';
import { partsOf } from './parts.js';
import type { AdjustmentCount, RejectionCount, StrategyOptions } from './session-types.js';
import { ask, type AnyStrategy } from './strategy.js';

/** Counts one more of a code, before a roll. */
export function countCode<Code>(
  counts: Map<Code, { code: Code; message: string; count: number; firstRoll: number }>,
  { code, message }: { readonly code: Code; readonly message: string },
  roll: number,
): void {
  const known = counts.get(code);
  if (known) known.count++;
  else counts.set(code, { code, message, count: 1, firstRoll: roll });
}

/** The table at which a session starts, with a rail that has been checked. Many sessions may share it. */
export function tableFor({ rail, rules }: Pick<StrategyOptions, 'rail' | 'rules'>): Table {
  return newTable([{ id: 'player', rail }], readRules(rules), null);
}

/** One strategy alone at a table, and the counts of its session. The dice stay off the table. */
export class Seat {
  table: Table;
  dice: Dice | null;
  rolls = 0;
  wagered = 0;
  readonly rejections = new Map<TableRejectionCode, RejectionCount>();
  readonly adjustments = new Map<Adjustment['code'], AdjustmentCount>();
  memory: unknown;
  /** The least that the rail has held. It is followed only for whoever sets it to the rail. */
  lowestRail = 0;
  private readonly onEvent: StrategyOptions['onEvent'];

  constructor(
    readonly strategy: AnyStrategy,
    { rail, rules, dice, onEvent }: StrategyOptions,
    table = tableFor({ rail, rules }),
  ) {
    this.table = table;
    this.dice = dice ?? null;
    if (this.dice !== null) checkDice(this.dice);
    this.onEvent = onEvent;
    this.advance(this.table);
  }

  get player(): Player {
    return this.table.players[0] as Player;
  }

  /** The rail, with these bets at their cost. */
  worthWith(bets: readonly LayoutBet[]): number {
    return addMoney(this.player.rail, costOfAll(bets, this.table.rules));
  }

  isDownTo(least: number): boolean {
    return this.player.bets.length === 0 && this.player.rail < least;
  }

  /** The actions, or null if the player turns out to be broke. */
  takeTurn(): readonly BetAction[] | null {
    const [{ actions, memory }, adjustments] = withAdjustments(() =>
      ask(this.strategy, this.table, this.player, this.memory),
    );
    this.memory = memory;
    for (const action of actions) this.act(action);
    if (this.isBroke(adjustments.length > 0)) return null;
    for (const each of adjustments) countCode(this.adjustments, each, this.rolls + 1);
    return actions;
  }

  /** Under the table minimum, play goes on only with cheaper bets, or in waiting for them. */
  private isBroke(hasAskedInVain: boolean): boolean {
    const { rules } = this.table;
    if (!this.isDownTo(rules.limits.min)) return false;
    if (hasAskedInVain || this.isDownTo(rules.propLimits.min)) return true;
    return !partsOf(this.strategy)?.some((part) => part.hasCheapBets?.(rules));
  }

  act(action: BetAction): void {
    this.advance(attempt(this.table, action));
    const event = this.table.events[0] as TableEvent;
    if (event.type === 'rejected') countCode(this.rejections, event, this.rolls + 1);
  }

  /** Rolls, or says why that cannot be done. */
  roll(): Rejection | null {
    const rejection = whyNoRoll(this.table, this.dice);
    if (rejection) {
      this.advance(reject(this.table, { type: 'roll' }, rejection));
      return rejection;
    }
    const { roll, totalOnly = false, dice } = rollCheckedDice(this.dice as Dice);
    this.dice = dice;
    this.rolls++;
    this.advance(applyRoll(this.table, roll, totalOnly, null));
    this.wagered = addMoney(this.wagered, wageredIn(this.table));
    return null;
  }

  private advance(table: Table): void {
    this.table = table;
    for (const event of table.events) {
      if (event.type === 'betPlaced') this.lowestRail = Math.min(this.lowestRail, event.rail);
    }
    const { onEvent } = this;
    if (onEvent) for (const event of table.events) onEvent(event);
  }
}
