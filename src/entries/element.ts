/**
 * Defines `<craps-game>` where there is a DOM, and does nothing elsewhere.
 * @module simcraps/element
 */
import { createElementClass } from '../element/game/element.js';

export type { CrapsGameElement } from '../element/game/types.js';
export type { Actor, Toss, World } from '../element/game/world/actor.js';

// A page may load the script twice, or both the script and the module.
if (typeof customElements !== 'undefined' && !customElements.get('craps-game')) {
  customElements.define('craps-game', createElementClass());
}
