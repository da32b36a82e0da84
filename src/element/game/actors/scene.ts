import type { Actor } from '../world/actor.js';
import type { Entry } from '../world/stage.js';
import { barrel } from './barrels.js';
import { chips, puck } from './chips.js';
import { call, confetti, dice } from './dice.js';
import { cat, harbour, weather } from './harbour.js';
import { dealer, LOOKS, onlooker, rake, shooter } from './people.js';
import { table, trestle } from './table.js';
import { lanterns, tree } from './trees.js';

const scenery = (...actors: Actor[]): Entry[] => actors.map((actor) => ({ actor, scenery: true }));
const always = (...actors: Actor[]): Entry[] => actors.map((actor) => ({ actor }));

/** The built-in actors, from back to front. */
export function builtInActors(): Entry[] {
  return [
    ...scenery(harbour(), weather, lanterns, cat, barrel(290), barrel(750), barrel(-60)),
    ...scenery(tree(30, 254, 1), tree(786, 250, -0.95)),
    ...scenery(
      onlooker(LOOKS.deckhand, { x: 180, to: 130, y: 266, size: 0.88 }),
      onlooker(LOOKS.aunt, { x: 573, to: 500, y: 272, size: 0.86 }),
      onlooker(LOOKS.captain, { x: 272, to: 222, y: 282, size: 0.98 }),
      onlooker(LOOKS.singer, { x: 361, to: 440, y: 280, size: 0.94 }),
      dealer,
      trestle(),
    ),
    ...always(table(), puck(), chips()),
    ...scenery(shooter(), rake()),
    ...always(dice()),
    ...scenery(confetti()),
    ...always(call()),
  ];
}
