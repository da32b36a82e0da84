import type { Player } from '../../table/state.js';
import type { Table } from '../../table/table.js';
import type { Settings } from './attributes.js';
import type { History } from './play/history.js';
import type { Hand } from './play/moves.js';

/** All that is drawn at one moment. */
export interface Scene {
  readonly table: Table;
  readonly history: History;
  readonly settings: Settings;
  /** The player at this screen. One who only watches has no money and no bets. */
  readonly you: Player;
  readonly hand: Hand;
  /** The chip that was last picked. */
  readonly chip: number;
  readonly seed: string | null;
  /** Whether the dice or the money have run out, and the game is the element's to start again. */
  readonly isOver: boolean;
  /** Whether the strategy plays by itself, or null without one. */
  readonly isAuto: boolean | null;
  /** Whether the table is laid out for a phone. */
  readonly isNarrow: boolean;
  /** The tables from before each move since the last roll. */
  readonly undoable: readonly Table[];
}
