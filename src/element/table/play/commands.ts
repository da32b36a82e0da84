// A player's gestures, as the actions that they come to.
import type { BetAction, TablePlayerAction } from '../../../table/actions.js';
import { repeatOf } from '../../../table/ask-about-bets.js';
import { isDont } from '../../../table/bets/line.js';
import { parseCall } from '../../../table/call/parse-call.js';
import { whyNot } from '../../../table/check.js';
import { attempt } from '../../../table/reducer.js';
import { betOn, isWorking, spotName } from '../../../table/spot.js';
import { playerAt } from '../../../table/state.js';
import type { Table } from '../../../table/table.js';
import type { Scene } from '../scene.js';
import { refusalOf } from './explain.js';
import { bet, takeDown, turn } from './moves.js';

const ONLY_BETS = 'Only bets can be called here.';

/** What a gesture comes to, and the dealer's words for any part of it that cannot be done. */
export interface Move {
  readonly actions: Iterable<BetAction>;
  readonly refusal?: string | null;
  readonly undoneAt?: number;
}

/** The actions that the house takes, one after another. Lazy: a button needs only the first. */
function* allowed(table: Table, actions: readonly BetAction[]): Generator<BetAction> {
  for (const action of actions) {
    if (whyNot(table, action)) continue;
    yield action;
    table = attempt(table, action);
  }
}

/** Odds come down before their flat bet, which would take them along. */
export function clear({ table, you }: Scene): Move {
  const actions = you.bets.toReversed().map((held) => takeDown(you, held));
  return { actions: allowed(table, actions) };
}

/** Makes again, once, each bet of the last roll that is gone. */
export function repeat({ table, you, history, settings }: Scene): Move {
  const last = history.lastBettors.find(({ id }) => id === you.id)?.bets ?? [];
  const gone = last.filter((was) => settings.kinds.includes(was.kind) && !betOn(you, was));
  const bets = gone.map(repeatOf);
  const actions = bets
    .filter((again) => !betOn(you, again) && betOn({ bets }, again) === again)
    .map((again) => bet(you, again, again.amount, again));
  return { actions: allowed(table, actions) };
}

/** Where Undo goes back to. A move that was refused, or another player's, leaves nothing to undo. */
export function undoneAt(scene: Scene): number {
  return scene.undoable.findLastIndex((before) => backTo(before, scene).length > 0);
}

/** Undo, too, goes by the house, so some of a move may have to stand. */
export function undo(scene: Scene): Move {
  const at = undoneAt(scene);
  const wanted = backTo(scene.undoable[at] ?? scene.table, scene);
  const actions = [...allowed(scene.table, wanted)];
  const refused = wanted.filter((action) => !actions.includes(action));
  const donts = refused.flatMap(({ bet }) => (isDont(bet.kind) && bet.number ? spotName(bet) : []));
  const refusal =
    donts.length > 0
      ? `A don't bet cannot go back to its number: ${donts.join(', ')}.`
      : refused[0] && refusalOf(scene, refused[0]);
  return { actions, refusal, undoneAt: at };
}

/** The actions that would put the player's bets back as they were at an earlier table. */
function backTo(before: Table, { table, you }: Scene): BetAction[] {
  const wanted = playerAt(before, you.id) ?? you;
  const comeOut = { ...table, point: null };
  const down = you.bets.toReversed().flatMap((held) => {
    const extra = held.amount - (betOn(wanted, held)?.amount ?? 0);
    return extra > 0 ? takeDown(you, held, extra) : [];
  });
  const up = wanted.bets.flatMap((was) => {
    const held = betOn(you, was);
    const missing = was.amount - (held?.amount ?? 0);
    if (!held || missing > 0) return bet(you, was, missing, was);
    const working = isWorking(comeOut, was);
    const isAsItWas = working === isWorking(comeOut, held) && was.always === held.always;
    return isAsItWas ? [] : turn(you, was, working, was.always);
  });
  return [...down, ...up];
}

export function call(scene: Scene, text: string): Move {
  const unit = scene.settings.money.perDollar === 1 ? 'dollars' : 'cents';
  const heard = parseCall(text, scene.table, scene.you.id, { unit });
  if (heard.ok && heard.actions.length > 0) return wholeOrNothing(scene, heard.actions);
  return { actions: [], refusal: heard.ok ? 'Your bets stay as they are.' : heard.message };
}

export function wholeOrNothing(scene: Scene, actions: readonly TablePlayerAction[]): Move {
  let { table } = scene;
  for (const action of actions) {
    const refusal = 'bet' in action ? refusalOf({ ...scene, table }, action) : ONLY_BETS;
    if (refusal) return { actions: [], refusal };
    table = attempt(table, action);
  }
  return { actions: actions as BetAction[] };
}
