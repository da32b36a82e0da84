import type { BetAction } from '../../../table/actions.js';
import { hearCall } from '../../../table/call/parse-call.js';
import { attempt } from '../../../table/reducer.js';
import type { Scene } from '../scene.js';
import { refusalOf } from './explain.js';

/** The actions of a typed call, or why not. A call is taken whole or not at all. */
export function actionsOrRefusal(scene: Scene, text: string): BetAction[] | string {
  let { table } = scene;
  const heard = hearCall(text, table, scene.you.id, scene.settings.money);
  if (!heard.ok) return heard.message;
  for (const action of heard.actions) {
    if (!('bet' in action)) return 'Only bets can be called here.';
    const refusal = refusalOf({ ...scene, table }, action);
    if (refusal) return refusal;
    table = attempt(table, action);
  }
  return heard.actions.length > 0 ? (heard.actions as BetAction[]) : 'Your bets stay as they are.';
}
