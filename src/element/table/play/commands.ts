// Undo, clear and repeat, as the actions that they come to.
import type { BetAction } from '../../../table/actions.js';
import { repeatOf } from '../../../table/ask-about-bets.js';
import { whyNot } from '../../../table/check.js';
import { attempt } from '../../../table/reducer.js';
import { betOn, type LayoutBet } from '../../../table/spot.js';
import { playerAt, type Player } from '../../../table/state.js';
import type { Table } from '../../../table/table.js';
import type { Scene } from '../scene.js';
import { bet, takeDown, turn, worksOnComeOut } from './moves.js';

/** What each would do now. Undo goes back to the table at `undoneAt` among the `undoable`. */
export function commandsFor({ table, you, history, settings, undoable }: Scene) {
  const last = history.lastBettors.find(({ id }) => id === you.id)?.bets ?? [];
  const offered = last.filter(({ kind }) => settings.kinds.includes(kind));
  const backTo = (before?: Table) => restore(table, you, playerAt(before ?? table, you.id) ?? you);
  // A move that was refused, or that another player made, leaves nothing to undo.
  const undoneAt = undoable.findLastIndex((before) => backTo(before).length > 0);
  return {
    undoneAt,
    undo: backTo(undoable[undoneAt]),
    clear: clear(table, you),
    repeat: repeat(table, you, offered),
  };
}

/** Odds come down before their flat bet, which would take them along. */
const oddsFirst = (bets: readonly LayoutBet[]) => [...bets].reverse();

function clear(table: Table, player: Player): BetAction[] {
  const actions = oddsFirst(player.bets).map((held) => takeDown(player, held));
  return actions.filter((action) => !whyNot(table, action));
}

/** Makes again each earlier bet that is gone and can be made. Lazy: a button needs only the first. */
function* repeat(
  table: Table,
  player: Player,
  earlier: readonly LayoutBet[],
): Generator<BetAction> {
  for (const last of earlier) {
    if (betOn(player, last)) continue;
    const again = repeatOf(last);
    const action = bet(player, again, again.amount, again);
    if (betOn(player, again) || whyNot(table, action)) continue;
    yield action;
    table = attempt(table, action);
    player = playerAt(table, player.id) as Player;
  }
}

/** The actions that put a player's bets back as they were. So undo, too, goes by the house. */
function restore(table: Table, player: Player, wanted: Player): BetAction[] {
  const down = oddsFirst(player.bets).flatMap((held) => {
    const extra = held.amount - (betOn(wanted, held)?.amount ?? 0);
    return extra > 0 ? takeDown(player, held, extra) : [];
  });
  const up = wanted.bets.flatMap((was) => {
    const held = betOn(player, was);
    const missing = was.amount - (held?.amount ?? 0);
    if (!held || missing > 0) return bet(player, was, missing, was);
    const working = worksOnComeOut(table, was);
    const isAsItWas = working === worksOnComeOut(table, held) && was.always === held.always;
    return isAsItWas ? [] : turn(player, was, working, was.always);
  });
  return [...down, ...up];
}
