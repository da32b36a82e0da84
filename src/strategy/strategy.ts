import { CrapsError, invalid, isObject, quote } from '../core/errors.js';
import { readAction } from '../table/action-schema.js';
import type { BetAction, TableAction } from '../table/actions.js';
import { attempt } from '../table/reducer.js';
import { playerAt, readPlayer, readTable, withPlayers, type Player } from '../table/state.js';
import type { Table } from '../table/table.js';
import { checkOnce } from './check-once.js';
import { partsOf } from './parts.js';

/** A strategy's actions for one roll, and what it wants to be told before the next. */
export interface Turn<Memory> {
  readonly actions: readonly BetAction[];
  /** Plain JSON. */
  readonly memory: Memory;
}

/**
 * A way to bet: a pure function that is asked before every roll. `table.events` are those of the
 * last roll, and `memory` is undefined at first. Bare actions leave the memory as it was.
 */
export type Strategy<Memory = unknown> = (
  table: Table,
  player: Player,
  memory: Memory | undefined,
) => readonly BetAction[] | Turn<Memory>;

/** A strategy with any kind of memory. */
export type AnyStrategy = (
  table: Table,
  player: Player,
  memory: never,
) => readonly BetAction[] | Turn<unknown>;

const CODE = 'INVALID_STRATEGY';
const DEEPEST_MEMORY = 100;

const checkAction = checkOnce(readAction);

export function checkStrategy(strategy: unknown, field = 'strategy'): void {
  if (typeof strategy !== 'function') throw invalid(CODE, field, 'a function', strategy);
}

/**
 * One turn of a strategy, checked, for a player at a table of your own. Ask right after a roll,
 * reduce the actions, and keep the memory for the next turn. The strategy is not shown the dice.
 * @throws `CrapsError` `INVALID_STRATEGY`, or `INVALID_ARGUMENT` if the player is not seated.
 */
export function askStrategy<Memory>(
  strategy: Strategy<Memory>,
  table: Table,
  player: string,
  memory?: Memory,
): Turn<Memory | undefined> {
  checkStrategy(strategy);
  table = readTable(table);
  const seated = readPlayer(table, player);
  return ask(strategy, { ...table, dice: null }, seated, memory) as Turn<Memory | undefined>;
}

/** The table and the player after some actions. The events stay those of the last roll. */
export function tableAfter(table: Table, player: Player, actions: readonly BetAction[]) {
  if (actions.length === 0) return [table, player] as const;
  const after = withPlayers(table, actions.reduce(attempt, table).players, table.events);
  return [after, playerAt(after, player.id) as Player] as const;
}

export function ask(
  strategy: AnyStrategy,
  table: Table,
  player: Player,
  memory: unknown,
): Turn<unknown> {
  // Only a user's code can give an answer that needs a check.
  if (partsOf(strategy)) {
    const answer = strategy(table, player, memory as never);
    return 'actions' in answer ? answer : { actions: answer, memory };
  }
  const answer = call(strategy, table, player, memory);
  const read = (action: unknown) => readBetAction(action, player);
  if (Array.isArray(answer)) return { actions: answer.map(read), memory };
  if (!isObject(answer) || !Array.isArray(answer.actions) || !holdsOnlyTurn(answer)) {
    const found = answer instanceof Promise ? 'a promise: it cannot be async' : quote(answer);
    const forms = 'an array of actions or { actions, memory }';
    throw new CrapsError(CODE, `a strategy must return ${forms}, not ${found}`);
  }
  if (answer.memory !== memory && answer.memory !== undefined) checkMemory(answer.memory, 0);
  return { actions: answer.actions.map(read), memory: answer.memory };
}

function call(strategy: AnyStrategy, table: Table, player: Player, memory: unknown): unknown {
  const [rail, staked] = [player.rail, stakesOf(player)];
  let answer: unknown;
  try {
    answer = strategy(table, player, memory as never);
  } catch (cause) {
    throw blame('the strategy threw', cause);
  }
  // A slip such as `player.rail -= 10` must be an error, not a result. Freezing would be slower.
  if (player.rail === rail && stakesOf(player) === staked) return answer;
  const fault = "the strategy changed the player's rail or bets";
  throw new CrapsError(CODE, `${fault}: it must return actions instead`);
}

function stakesOf({ bets }: Player): number {
  return bets.reduce((sum, { amount }) => sum + amount, 0);
}

function holdsOnlyTurn(answer: object): boolean {
  for (const key in answer) if (key !== 'actions' && key !== 'memory') return false;
  return true;
}

function readBetAction(input: unknown, { id }: Player): BetAction {
  try {
    checkAction(input);
  } catch (cause) {
    throw blame('the strategy returned a malformed action', cause);
  }
  const action = input as TableAction;
  if (action.type !== 'bet' && action.type !== 'takeDown' && action.type !== 'setWorking') {
    const allowed = '"bet", "takeDown" or "setWorking"';
    throw invalid(CODE, "a strategy's action.type", allowed, action.type);
  }
  if (action.player === id) return action;
  throw invalid(CODE, "a strategy's action.player", `its own id, ${quote(id)}`, action.player);
}

function checkMemory(value: unknown, depth: number): void {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return;
  if (Number.isFinite(value)) return;
  const tag = isObject(value) && Object.prototype.toString.call(value).slice('[object '.length, -1);
  if ((tag === 'Object' || tag === 'Array') && depth < DEEPEST_MEMORY) {
    for (const item of Object.values(value as object)) checkMemory(item, depth + 1);
    return;
  }
  const nested = `more than ${DEEPEST_MEMORY} levels`;
  const found = depth === DEEPEST_MEMORY ? nested : tag ? `a ${tag}` : quote(value);
  throw new CrapsError(CODE, `a strategy's memory must be plain JSON, but it holds ${found}`);
}

/** A strategy inside a combinator has been blamed already. */
function blame(what: string, cause: unknown): CrapsError {
  if (cause instanceof CrapsError && cause.code === CODE) return cause;
  const detail = cause instanceof Error ? cause.message : quote(cause);
  return new CrapsError(CODE, `${what}: ${detail}`, { cause });
}
